import type { GameDefinition } from '../engine/definition.js';
import type { Ruleset } from '../engine/ruleset.js';
import { isSameVariant } from '../engine/variant.js';
import {
  type Adventure,
  builtInAdventure,
  type Catalogue,
  hasRuleSet,
  isSameAdventure,
  type Played,
  playedOf,
  type ShippedPack,
  shippedPackOf,
} from './adventures.js';
import { dailyStreak, type Streak } from './daily.js';
import { type AnotherTry, anotherTry, historyOf, type PastGame } from './history.js';
import { Progress } from './records/progress.js';
import { LiveReview, type Reviewer } from './review/live-review.js';
import { freshSeed, isDailySeed } from './seeds.js';
import { Session } from './session.js';
import type { ScoreEntry, Store } from './store.js';

export const SEQUELS = ['retry', 'invitation', 'same-seed', 'new-game', 'title', 'quit'] as const;
export type Sequel = (typeof SEQUELS)[number];

/** How a game went, and the games that can follow it. */
export class FinishedGame {
  /** Undefined for a game that was too long to record, as is its retry. */
  readonly pastGame: PastGame | undefined;
  readonly retry: AnotherTry | undefined;
  /** What to try next, after a win. */
  readonly invitation: Adventure | ShippedPack | undefined;
  /** Whether it had a pack that is not shipped, and may only share a shipped one's name. */
  readonly hasOwnPack: boolean;
  /** After a daily. */
  readonly streak: Streak | undefined;
  /** As far as it got, once it has been started. */
  review: LiveReview | undefined;

  constructor(
    readonly session: Session,
    private readonly store: Store,
    games: readonly GameDefinition[],
    packs: readonly ShippedPack[] = [],
    /** What it added to the player's records, in a sentence. */
    readonly news?: string,
  ) {
    const { ruleset, game } = session;
    const history = historyOf(session);
    this.pastGame = history && { ruleset, settings: game.settings, ...history };
    this.retry = anotherTry(session, history);
    this.streak = isDailySeed(game.settings.seed) ? dailyStreak(store.allScores()) : undefined;
    this.hasOwnPack = ruleset.variant.pack !== undefined && !shippedPackOf(packs, playedOf(ruleset));
    const isWon = session.frame.status === 'won';
    this.invitation = isWon ? invitationAfter(playedOf(ruleset), store, { games, packs }) : undefined;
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
    const invited =
      sequel === 'invitation' && this.invitation?.game.configure(optionsKept(ruleset, this.invitation));
    const entrant = { seed: sequel === 'same-seed' ? seed : freshSeed(), name };
    const session = Session.start(invited || ruleset, entrant, reveals ? ['test'] : []);
    if (sequel === 'same-seed') session.rival = this.session.rival;
    return session;
  }
}

/** The options of a finished game that carry over to other rules. */
function optionsKept({ isCustom, variant, options }: Ruleset, next: Adventure) {
  if (isCustom || variant.pack || next.pack) return {};
  return Object.fromEntries(next.game.options.map(({ name }) => [name, options[name]]));
}

/** After a classic win, the deep rules until they have been played. Otherwise a pack that has not been won. */
function invitationAfter(
  won: Played,
  store: Store,
  { games, packs }: Catalogue,
): Adventure | ShippedPack | undefined {
  const { mode } = won;
  // A game that was begun and left has no score, but it has a replay.
  const played = [won, ...store.unrankedScores(mode).entries, ...store.replays()];
  const deep = games.find(({ id, rules }) => id === mode && rules === 'deep');
  if (deep && !played.some((game) => hasRuleSet(game, deep))) return builtInAdventure(deep);
  const progress = Progress.inGame(store, mode);
  const unwon = packs.filter(
    (pack) => pack.mode === mode && !isSameAdventure(pack, won) && progress.beatenIn(pack) === 0,
  );
  const untried = unwon.filter((pack) => !played.some((game) => isSameAdventure(game, pack)));
  const candidates = untried.length > 0 ? untried : unwon;
  return candidates.find(({ rules }) => rules === won.rules) ?? candidates[0];
}
