import type { Companion } from '../rules/companion.js';

// What things are worth, in the health of an ordinary monster.

export const OIL = 0.25;
export const FOOD = 7;

/** The first point counts for little, since armour takes it. */
export function worthOfPower(power: number): number {
  return Math.max(0.3, (power - 1) / 3);
}

/** A hard hitter's health is worth more, since it deals more before it falls. */
export function healthWorth(monster: Companion): number {
  return worthOfPower(monster.power + 0.6 * monster.stat('thorns'));
}

/** Beside its health, a monster is a move on the menu, and room for more meals. */
export function lifeWorth(monster: Companion): number {
  return healthWorth(monster) * (0.3 * monster.maxHealth + 2);
}

export function worthOf(monster: Companion): number {
  return lifeWorth(monster) + healthWorth(monster) * monster.health;
}
