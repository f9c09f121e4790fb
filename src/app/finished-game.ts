import type { Review } from '../engine/review.js';
import { type AnotherTry, anotherTry, type History, historyOf } from './history.js';
import { freshSeed } from './seeds.js';
import { Session } from './session.js';
import type { ScoreEntry, Store } from './store.js';

export const SEQUELS = ['retry', 'same-seed', 'new-game', 'title', 'quit'] as const;
export type Sequel = (typeof SEQUELS)[number];

/** How a game went, and the games that can follow it. */
export class FinishedGame {
  /** Undefined for a game that was too long to record, as are its review and its retry. */
  readonly history: History | undefined;
  readonly retry: AnotherTry | undefined;

  constructor(
    readonly session: Session,
    private readonly store: Store,
  ) {
    this.history = historyOf(session);
    this.retry = anotherTry(session, this.history);
  }

  review(): Review | undefined {
    return this.history && this.session.ruleset.advisor.review(this.history.steps);
  }

  scores(): readonly ScoreEntry[] {
    return this.store.scores(this.session.ruleset.id).entries;
  }

  /** The next game, not yet kept anywhere. */
  startSequel(sequel: Exclude<Sequel, 'title' | 'quit'>): Session {
    if (sequel === 'retry' && this.retry) return this.retry.start();
    const { ruleset, game, reveals } = this.session;
    const { seed, name } = game.settings;
    return Session.start(
      ruleset,
      { seed: sequel === 'new-game' ? freshSeed() : seed, name },
      reveals ? ['test'] : [],
    );
  }
}
