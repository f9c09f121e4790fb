import { reviewOf } from '../bots/analysis/review.js';
import type { GameDefinition } from '../engine/definition.js';
import type { Review } from '../engine/review.js';
import type { Ruleset } from '../engine/ruleset.js';
import { isSameVariant } from '../engine/variant.js';
import { dailyStreak, type Streak } from './daily.js';
import { type AnotherTry, anotherTry, type History, historyOf } from './history.js';
import { freshSeed, isDailySeed } from './seeds.js';
import { Session } from './session.js';
import type { ScoreEntry, Store } from './store.js';

export const SEQUELS = ['retry', 'deep', 'same-seed', 'new-game', 'title', 'quit'] as const;
export type Sequel = (typeof SEQUELS)[number];

/** The end screen waits for its review, so it can afford only a few playouts. */
const REVIEW_BUDGET = 3000;

/** How a game went, and the games that can follow it. */
export class FinishedGame {
  /** Undefined for a game that was too long to record, as are its review and its retry. */
  readonly history: History | undefined;
  readonly retry: AnotherTry | undefined;
  /** The deep rules of a classic game that has just been won, until a game of them has been finished. */
  readonly invitation: GameDefinition | undefined;
  /** After a daily. */
  readonly streak: Streak | undefined;

  constructor(
    readonly session: Session,
    private readonly store: Store,
    games: readonly GameDefinition[],
    /** What it added to the player's records, in a sentence. */
    readonly news?: string,
  ) {
    this.history = historyOf(session);
    this.retry = anotherTry(session, this.history);
    this.streak = isDailySeed(session.game.settings.seed) ? dailyStreak(store.allScores()) : undefined;
    const { id, variant } = session.ruleset;
    const isClassicWin = session.frame.status === 'won' && variant.rules === 'classic';
    const isNewToDeep = isClassicWin && !store.scores(id).entries.some(({ rules }) => rules === 'deep');
    this.invitation = isNewToDeep ? games.find((game) => game.id === id && game.rules === 'deep') : undefined;
  }

  review(): Review | undefined {
    const { ruleset, game } = this.session;
    const steps = this.history?.steps;
    return steps && reviewOf({ ruleset, settings: game.settings, steps }, REVIEW_BUDGET);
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
