import { Dice } from '../../../engine/dice.js';
import type { Facing } from '../ids.js';
import { WEAPON_DICE } from '../items.js';
import type { Battle } from './battle.js';
import { MOVE_TABLE } from './moves.js';

/** The battle's formulas. The rules, the menus and the hints all use these. */

/** A foe's move, and whom it is aimed at. A Battle is its own next one. */
type Blow = Pick<Battle, 'hero' | 'move'>;

const ESCAPE_PERCENT: Record<Facing, number> = { toward: 40, away: 60, opposite: 100 };
const SANDALS_ESCAPE = 1.5;

export function chanceToEscape({ hero, facing }: Battle): number {
  return Math.min(100, ESCAPE_PERCENT[facing] * (hero.wears('sandals') ? SANDALS_ESCAPE : 1)) / 100;
}

export function chanceToHitFoe({ hero, foe, move }: Battle): number {
  if (MOVE_TABLE[move].opening === 0) return 0;
  if (foe.breed.habits.isUnmissable) return 1;
  const lead = hero.prowess.speed - foe.breed.speed;
  return Math.max(40, Math.min(97, 88 + lead * (lead > 0 ? 3 : 8))) / 100;
}

/** What is left of a roll of the hero's weapon once it has met the foe's armour. */
export function throughArmour({ hero, foe }: Battle, roll: number): number {
  return Math.max(0, roll + hero.prowess.attack - foe.breed.armour);
}

export function damageToFoe(battle: Battle, roll: number): number {
  return throughArmour(battle, roll) * MOVE_TABLE[battle.move].opening;
}

/** The foe's next blow for a given roll, before any protection. */
export function forceOfBlow({ move }: Blow, roll: number): number {
  return Math.round(roll * MOVE_TABLE[move].force);
}

export function damageToHero(blow: Blow, roll: number, guarding: boolean): number {
  const halvings = Number(blow.hero.wears('breastplate')) + Number(guarding);
  return Math.ceil(forceOfBlow(blow, roll) / 2 ** halvings);
}

/** The most that any move of the foe's cycle can do: before protection, and to this hero. */
export function hardestBlow({ hero, foe }: Battle): { force: number; damage: number } {
  const { attack, habits } = foe.breed;
  const move = habits.cycle.reduce((a, b) => (MOVE_TABLE[b].force > MOVE_TABLE[a].force ? b : a));
  const blow = { hero, move };
  return { force: forceOfBlow(blow, attack.high), damage: damageToHero(blow, attack.high, false) };
}

/** From the least to the most that the hero's next blow can do. */
export function rangeToFoe(battle: Battle, formula = damageToFoe): Dice {
  const { low, high } = WEAPON_DICE[battle.hero.weapon];
  return new Dice(formula(battle, low), formula(battle, high));
}

/** From the least to the most that the foe's next blow can take. */
export function rangeToHero(battle: Battle, guarding = false): Dice {
  const { low, high } = battle.foe.breed.attack;
  return new Dice(damageToHero(battle, low, guarding), damageToHero(battle, high, guarding));
}
