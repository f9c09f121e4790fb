import type { Luck } from '../../engine/dice.js';

/** Luck for a user's game. It refuses dice that make no sense, on which a generator would give nonsense or never stop. */
export function checkedLuck(luck: () => Luck): Luck {
  return {
    roll(dice) {
      const { low, high } = Object(dice);
      if (Number.isSafeInteger(low) && Number.isSafeInteger(high) && low <= high) return luck().roll(dice);
      throw new RangeError(
        low === undefined
          ? 'A roll needs dice, such as new Dice(1, 6). A creature rolls its attackDice'
          : `Dice need two whole numbers, the lower first, and these have ${low} and ${high}`,
      );
    },
    happens(chance) {
      if (Number.isFinite(chance)) return luck().happens(chance);
      throw new RangeError(`A chance is a number from 0 to 1, and this is ${chance}`);
    },
  };
}
