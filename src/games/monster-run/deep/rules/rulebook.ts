import { D6 } from '../../../../engine/dice.js';
import type { Item } from '../../../../entities/item.js';
import type { Hook } from '../../classic/content/types.js';
import type { Fight } from '../../classic/rules/hero.js';
import type { SpookBreed } from '../../classic/rules/occupants.js';
import { finishOf } from '../../classic/rules/path.js';
import { Rulebook } from '../../classic/rules/rulebook.js';
import type { DeepContent } from '../content/deep.js';
import { LONGEST_NIGHT } from '../content/deep.js';

/** One way to split a round's dice. */
export interface Split {
  readonly choice: 'low' | 'high';
  readonly move: number;
  readonly fightDie: number;
}

export function splitsOf([low, high]: readonly [number, number]): [Split, Split] {
  return [
    { choice: 'low', move: low, fightDie: high },
    { choice: 'high', move: high, fightDie: low },
  ];
}

/** A double can be split only one way, which counts as `high`. */
export function isAllowed({ choice, move, fightDie }: Split): boolean {
  return choice === 'high' || move !== fightDie;
}

/** Whether a round that ends on `tile` loses the game, with `roundsLeft` still to come. */
export function isTooLate(board: string, tile: number, roundsLeft: number): boolean {
  return finishOf(board) - tile > D6.high * roundsLeft;
}

/** The classic Rulebook, and the night. */
export class NightRulebook extends Rulebook {
  readonly night: DeepContent['night'];

  constructor(content: DeepContent) {
    super(content);
    this.night = content.night;
  }

  roundsFor(board: string): number {
    const { rounds, tiles } = this.night.pace;
    return Math.min(LONGEST_NIGHT, Math.ceil((rounds * finishOf(board)) / tiles));
  }

  /** What a fight comes to, which is certain once its die is known. */
  fightWith(die: number, breed: SpookBreed, boost?: Item<Hook>): Fight {
    const fight = this.oddsAgainst(breed, boost).fights[die - D6.low];
    if (!fight) throw new RangeError(`A die has no ${die}.`);
    return fight;
  }
}
