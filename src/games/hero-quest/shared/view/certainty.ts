import type { Luck } from '../../../../engine/dice.js';

/** With more ways than this for the dice to fall, nothing is called certain. */
const MOST_OUTCOMES = 2000;

/** Whether `holds` is true however its dice fall. It is called once for each way that they can. */
export function isCertain(holds: (luck: Luck) => boolean): boolean {
  // Each entry is the start of one way: which result each roll in turn has. Later rolls have their first.
  const untried: number[][] = [[]];
  for (const start of untried) {
    const results: number[] = [];
    const pick = (count: number) => {
      const given = start[results.length];
      if (given === undefined) for (let other = 1; other < count; other++) untried.push([...results, other]);
      results.push(given ?? 0);
      return given ?? 0;
    };
    const luck: Luck = {
      roll: ({ low, sides }) => low + pick(sides),
      happens: (chance) => chance >= 1 || (chance > 0 && pick(2) === 0),
    };
    if (!holds(luck) || untried.length > MOST_OUTCOMES) return false;
  }
  return true;
}
