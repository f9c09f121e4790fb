import { Rng } from '../../../../engine/rng.js';
import { Melee } from '../rules/battle/melee.js';
import type { Deed } from '../rules/rulebook.js';
import { Search } from './search.js';

export const REHEARSALS = 20;
const LONGEST_FIGHT = 80;

/** Given a fight, it gives what picks each turn's deed, and aims it. */
type Style = (melee: Melee) => () => Deed;

export const GOOD_PLAY: Style = (melee) => {
  const search = new Search(melee);
  return () => {
    const [plan] = search.plans();
    if (plan) melee.aimAt(plan.target);
    return plan?.deed ?? melee.hero.rulebook.fight;
  };
};

export const FIGHT_ALONE: Style = (melee) => () => melee.hero.rulebook.fight;

/** The health left after each rehearsal that is won. Their dice are their own, so they foresee nothing. */
export function rehearse(original: Melee, style = GOOD_PLAY): number[] {
  const luck = Rng.fromSeed('', 'rehearsal');
  return Array.from({ length: REHEARSALS }).flatMap(() => {
    const melee = new Melee(original.hero.copy(), original.save(), original.hour);
    const next = style(melee);
    for (let turn = 0; turn < LONGEST_FIGHT; turn++) {
      const result = melee.take(next(), luck);
      if (result) return result === 'won' ? [melee.hero.health] : [];
    }
    return [];
  });
}
