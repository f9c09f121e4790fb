import leven from 'leven';
import * as v from 'valibot';
import type { Luck } from '../../engine/dice.js';
import { quoted } from '../../engine/words.js';
import type { Breed } from '../../kit.js';

// Checks on what a user's game hands to the kit, since it may be JavaScript, with no types to catch a mistake.

/** Luck for a user's game. It refuses dice that make no sense, on which a generator would give nonsense or never stop. */
export function checkedLuck(luck: () => Luck): Luck {
  return {
    roll(dice, purpose) {
      const { low, high } = Object(dice);
      if (Number.isSafeInteger(low) && Number.isSafeInteger(high) && low <= high)
        return luck().roll(dice, purpose);
      throw new RangeError(
        low === undefined
          ? 'A roll needs dice, such as new Dice(1, 6). A creature rolls its attackDice'
          : `Dice need two whole numbers, the lower first, and these have ${low} and ${high}`,
      );
    },
    happens(chance, purpose) {
      if (Number.isFinite(chance)) return luck().happens(chance, purpose);
      throw new RangeError(`A chance is a number from 0 to 1, and this is ${chance}`);
    },
  };
}

const effect = v.object({ on: v.string() });

/** The keys that a breed may leave out, and what gives away a value that was meant for each. */
const OPTIONAL = {
  defence: v.object({ resist: v.function() }),
  effects: v.union([effect, v.tuple([effect])]),
};

/** A breed may have keys of its own, so only one that is a letter away, or holds the very thing, is a typo. */
function refuseTypos(breed: Breed): void {
  for (const [meant, telltale] of Object.entries(OPTIONAL)) {
    if (meant in breed) continue;
    for (const [key, value] of Object.entries(breed)) {
      if (leven(key.toLowerCase(), meant) > 1 && !v.is(telltale, value)) continue;
      throw new TypeError(
        `The breed ${quoted(breed.name)} has the key ${quoted(key)}. Did you mean ${meant}? If not, add ${meant}: undefined`,
      );
    }
  }
}

/** A class of monster as a user's game is given it. The built-in games have types, and so need not pay for this. */
export function checkingBreeds<Kind extends new (...parts: never[]) => { breed: Breed }>(kind: Kind): Kind {
  return new Proxy(kind, {
    construct(target, parts, subclass) {
      const monster = Reflect.construct(target, parts, subclass);
      refuseTypos(monster.breed);
      return monster;
    },
  });
}
