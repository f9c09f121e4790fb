import type { GameDefinition } from '../engine/definition.js';
import type { Ruleset } from '../engine/ruleset.js';
import { isSameVariant } from '../engine/variant.js';
import { dailyStreak, type Streak } from './daily.js';
import { type AnotherTry, anotherTry, historyOf, type PastGame } from './history.js';
import { LiveReview, type Reviewer } from './review/live-review.js';
import { freshSeed, isDailySeed } from './seeds.js';
import { Session } from './session.js';
import type { ScoreEntry, Store } from './store.js';

export const SEQUELS = ['retry', 'deep', 'same-seed', 'new-game', 'title', 'quit'] as const;
export type Sequel = (typeof SEQUELS)[number];

/** How a game went, and the games that can follow it. */
export class FinishedGame {
  /** Undefined for a game that was too long to record, as is its retry. */
  readonly pastGame: PastGame | undefined;
  readonly retry: AnotherTry | undefined;
  /** The deep rules of a classic game that has just been won, until they have been played. */
  readonly invitation: GameDefinition | undefined;
  /** After a daily. */
  readonly streak: Streak | undefined;
  /** As far as it got, once it has been started. */
  review: LiveReview | undefined;

  constructor(
    readonly session: Session,
    private readonly store: Store,
    games: readonly GameDefinition[],
    /** What it added to the player's records, in a sentence. */
    readonly news?: string,
  ) {
    const { ruleset, game } = session;
    const history = historyOf(session);
    this.pastGame = history && { ruleset, settings: game.settings, ...history };
    this.retry = anotherTry(session, history);
    this.streak = isDailySeed(game.settings.seed) ? dailyStreak(store.allScores()) : undefined;
    const { id, variant } = ruleset;
    const isClassicWin = session.frame.status === 'won' && variant.rules === 'classic';
    const isNewToDeep = isClassicWin && !hasPlayedDeep(store, id);
    this.invitation = isNewToDeep ? games.find((each) => each.id === id && each.rules === 'deep') : undefined;
  }

  /** The review runs for as long as `show` does, however that ends. */
  async whileReviewing<T>(reviewer: Reviewer, show: (live: LiveReview) => Promise<T>): Promise<T> {
    const live = LiveReview.start(this.pastGame, reviewer);
    this.review = live;
    try {
      return await show(live);
    } finally {
      live.cancel();
    }
  }

  scores(): readonly ScoreEntry[] {
    const { id, variant } = this.session.ruleset;
    return this.store.scores(id).entries.filter((score) => isSameVariant(score, variant));
  }

  /** The next game, not yet kept anywhere. */
  startSequel(sequel: Exclude<Sequel, 'title' | 'quit'>): Session {
    if (sequel === 'retry' && this.retry) return this.retry.start();
    const { ruleset, game, reveals } = this.session;
    const { seed, name } = game.settings;
    const invited = sequel === 'deep' && this.invitation?.configure(optionsKept(ruleset, this.invitation));
    const entrant = { seed: sequel === 'same-seed' ? seed : freshSeed(), name };
    const session = Session.start(invited || ruleset, entrant, reveals ? ['test'] : []);
    if (sequel === 'same-seed') session.rival = this.session.rival;
    return session;
  }
}

/** The options of a finished game that carry over to other rules. */
function optionsKept({ isCustom, variant, options }: Ruleset, next: GameDefinition) {
  if (isCustom || variant.pack) return {};
  return Object.fromEntries(next.options.map(({ name }) => [name, options[name]]));
}

/** A game that was begun and left has no score, but it has a replay. */
function hasPlayedDeep(store: Store, id: string): boolean {
  const isDeep = ({ mode, rules }: { mode: string; rules: string }) => mode === id && rules === 'deep';
  return store.scores(id).entries.some(isDeep) || store.replays().some(isDeep);
}
