import { Rng } from '../../../../engine/rng.js';
import { Melee } from '../rules/battle/melee.js';
import type { NightAdventurer } from '../rules/hero.js';
import { Search } from './search.js';

export const REHEARSALS = 20;
const LONGEST_FIGHT = 80;

/** The hero's health, with all that the bag could add to it. */
export function reservesOf({ health, maxHealth, supplies }: NightAdventurer): number {
  return supplies.reduce(
    (sum, supply) => sum + supply.healing + Math.ceil(supply.apply('revival') * maxHealth),
    health,
  );
}

/** The reserves left after each rehearsal that is won. Their dice are their own, so they foresee nothing. */
export function rehearse(original: Melee): number[] {
  const luck = Rng.fromSeed('', 'rehearsal');
  return Array.from({ length: REHEARSALS }).flatMap(() => {
    const melee = new Melee(original.hero.copy(), original.save(), original.hour);
    const search = new Search(melee);
    for (let turn = 0; turn < LONGEST_FIGHT; turn++) {
      const [prospect] = search.prospects();
      if (prospect) melee.aimAt(prospect.target);
      const result = melee.take(prospect?.deed ?? melee.hero.rulebook.fight, luck);
      if (result) return result === 'won' ? [reservesOf(melee.hero)] : [];
    }
    return [];
  });
}
