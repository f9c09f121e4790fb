import leven from 'leven';
import * as v from 'valibot';
import { quoted } from '../../engine/words.js';
import type { Breed } from '../../kit.js';

const effect = v.object({ on: v.string() });

/** The keys that a breed may leave out, and what gives away a value that was meant for each. */
const OPTIONAL = {
  defence: v.object({ resist: v.function() }),
  effects: v.union([effect, v.tuple([effect])]),
};

/** A breed may have keys of its own, so only one that is a letter away, or holds the very thing, is a slip. */
function refuseSlips(breed: Breed): void {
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
      refuseSlips(monster.breed);
      return monster;
    },
  });
}
