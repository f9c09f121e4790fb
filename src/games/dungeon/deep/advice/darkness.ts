import { remembering } from '../../../../engine/memo.js';
import type { Situation } from '../../../../entities/creature.js';
import type { Party } from '../rules/party.js';
import { sumOf } from './worth.js';

const USUAL_BLOW = 8;

const IN_THE_DARK: Situation = { conditionsOf: () => ({ has: (name) => name === 'dark' }) };

/** Whether it would deal more, for each blow that it took, with no oil. */
export const isStrongerInTheDark = remembering(({ members }: Party): boolean => {
  const strength = (situation?: Situation) =>
    sumOf(
      members,
      (monster) => monster.power(situation) / Math.max(1, monster.damageFrom(USUAL_BLOW, 0, situation)),
    );
  return strength(IN_THE_DARK) > strength();
});
