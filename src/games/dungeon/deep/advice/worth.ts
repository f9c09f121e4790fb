import type { Advice } from '../../../../engine/advisor.js';
import type { Situation } from '../../../../entities/creature.js';
import type { Companion } from '../rules/companion.js';

// What things are worth, in the health of an ordinary monster.

export const OIL = 0.25;
export const FOOD = 7;
/** What a step costs once the oil has run out. */
export const DARK_STEP = 1.5;

/** The first point counts for little, since armour takes it. */
export function worthOfPower(power: number): number {
  return Math.max(0.3, (power - 1) / 3);
}

/** A hard hitter's health is worth more, since it deals more before it falls. */
export function healthWorth(monster: Companion, battle?: Situation): number {
  return worthOfPower(monster.power(battle) + 0.6 * monster.stat('thorns', battle));
}

/** Beside its health, a monster is a move on the menu, and room for more meals. */
export function lifeWorth(monster: Companion, battle?: Situation): number {
  return healthWorth(monster, battle) * (0.3 * monster.maxHealth + 2);
}

export function worthOf(monster: Companion): number {
  return lifeWorth(monster) + healthWorth(monster) * monster.health;
}

/** A choice as the advisor weighs it. Values are in health, and only their differences mean anything. */
export interface Option extends Advice {
  readonly value: number;
}

/** The first of equals wins. */
export function bestOf<T extends { readonly value: number }>(options: readonly T[]): T {
  return options.reduce((best, option) => (option.value > best.value + 1e-9 ? option : best));
}

export function sumOf<T>(items: readonly T[], amountOf: (item: T) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

/** Of no items it is 0. */
export function averageOf<T>(items: readonly T[], amountOf: (item: T) => number): number {
  return sumOf(items, amountOf) / Math.max(1, items.length);
}
