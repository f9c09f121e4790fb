import type { Luck } from '../engine/dice.js';

/** How a creature meets a blow. */
export interface Defence {
  /** Whether a blow that falls short hurts the attacker, by as much as it fell short. */
  readonly strikesBack: boolean;
  /** The force that this blow has to reach. */
  resist(defender: { strike(luck: Luck): { force: number } }, luck: Luck): number;
}

/** Takes the same off every blow. */
export function armour(points: number): Defence {
  return { strikesBack: false, resist: () => points };
}

export const UNARMOURED = armour(0);

/** Meets a blow with one of its own, so that whichever is weaker takes the difference. */
export const PARRY: Defence = { strikesBack: true, resist: (defender, luck) => defender.strike(luck).force };
