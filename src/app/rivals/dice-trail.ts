import { Dice } from '../../engine/dice.js';
import { Rng, type RngState } from '../../engine/rng.js';

/** Takes exactly one number from a stream. */
const COIN = new Dice(0, 1);

/** The stretch of a seed's dice that one game used, against which another game's can be measured. */
export class DiceTrail {
  private readonly places = new Map<string, number>();

  /** `last` must be a later state of the same stream as `first`. */
  constructor(first: RngState, last: RngState) {
    const rng = new Rng(first);
    while (!this.places.has(last.join())) {
      this.places.set(rng.save().join(), this.places.size);
      rng.roll(COIN);
    }
  }

  /** How many of them a game has used. One that is past them all, or on other dice, has none of them to come. */
  usedBy(state: RngState): number {
    return this.places.get(state.join()) ?? Infinity;
  }
}
