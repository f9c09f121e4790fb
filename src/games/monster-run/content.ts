import { Dice } from '../../engine/dice.js';
import type { Breed } from '../../entities/monster.js';
import type { TreatBonus } from './frame.js';

export const MODE_ID = 'monster-run';

export const START = 'S';
export const FINISH = 'F';
export const EMPTY = '.';

export interface TreatKind {
  readonly name: string;
  readonly symbol: string;
  readonly bonus: TreatBonus;
}

export const TREATS: readonly TreatKind[] = [
  { name: 'candy', symbol: 'c', bonus: 1 },
  { name: 'pumpkin', symbol: 'p', bonus: 2 },
];

/** All that a runner can be carrying. */
export const BONUSES: readonly TreatBonus[] = [0, 1, 2];

export interface Spook extends Breed {
  readonly power: number;
}

/** One roll settles a fight, so a monster has one health and always strikes with its whole power. */
function spook(symbol: string, name: string, power: number): Spook {
  return { symbol, name, power, health: 1, attack: Dice.fixed(power) };
}

export const SPOOKS: readonly Spook[] = [
  spook('1', 'Ghost', 2),
  spook('2', 'Werewolf', 4),
  spook('3', 'Vampire', 5),
];

/** The tiles between start and finish. Every seed shuffles the same ones, so scores can be compared. */
export const USUAL_TILES = '..............cccccpppp111111222223333';

export function treatShownAs(symbol: string): TreatKind | undefined {
  return TREATS.find((treat) => treat.symbol === symbol);
}

export function treatWorth(bonus: TreatBonus): TreatKind | undefined {
  return TREATS.find((treat) => treat.bonus === bonus);
}

export function spookShownAs(symbol: string): Spook | undefined {
  return SPOOKS.find((breed) => breed.symbol === symbol);
}
