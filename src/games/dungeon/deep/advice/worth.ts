import type { Companion } from '../rules/companion.js';

// What things are worth, in the health of an ordinary monster.

export const OIL = 0.25;
export const FOOD = 7;

/** A hard hitter's health is worth more, since it deals more before it falls. */
export function healthWorth(monster: Companion): number {
  return (monster.power + 0.6 * monster.stat('thorns') + 0.5) / 4.5;
}

/** Beside its health, a monster is a move on the menu, and room for more meals. */
export function lifeWorth(monster: Companion): number {
  return healthWorth(monster) * (0.3 * monster.maxHealth + 2);
}

export function worthOf(monster: Companion): number {
  return lifeWorth(monster) + healthWorth(monster) * monster.health;
}
