import { type Adventure, isSameAdventure, type Played } from '../adventures.js';
import type { Store } from '../store.js';
import { difficultyBeatenBy } from './game-record.js';

interface Result extends Played {
  readonly difficultyBeaten: number;
}

/** The highest difficulty beaten in each adventure. It replays no game, so a menu can afford it. */
export class Progress {
  constructor(private readonly results: readonly Result[]) {}

  /** A game from an earlier release may have a score and no record, and a score may have been deleted. */
  static inGame(store: Store, mode: string): Progress {
    const scores = store
      .unrankedScores(mode)
      .entries.map((score) => ({ ...score, difficultyBeaten: difficultyBeatenBy(score) }));
    return new Progress([...store.records.read().records, ...scores]);
  }

  /** 0 until it has been won. */
  beatenIn(adventure: Played): number {
    return this.results
      .filter((result) => isSameAdventure(result, adventure))
      .reduce((most, { difficultyBeaten }) => Math.max(most, difficultyBeaten), 0);
  }

  /** Those not yet won, or else those beaten at the lowest difficulty that has one above it, or else all. */
  leastBeaten<A extends Adventure>(adventures: readonly A[]): readonly A[] {
    const open = adventures.filter((each) => this.beatenIn(each) < each.levels);
    const least = Math.min(...open.map((each) => this.beatenIn(each)));
    return open.length > 0 ? open.filter((each) => this.beatenIn(each) === least) : adventures;
  }
}
