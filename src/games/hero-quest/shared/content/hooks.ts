import { BLOW_HOOKS } from '../../../../entities/creature.js';
import { LARGEST_AMOUNT } from '../../../../entities/effect.js';
import type { HookTable } from '../../../../entities/hooks.js';

/** In one turn, whatever effects say. */
export const MOST_BLOWS = 10;

/** The limits of a hook that may come to less than 0. */
export const SIGNED = { least: -LARGEST_AMOUNT };

/** The hooks that the shared rules read. Each rule set's own table says who carries them. */
export const SHARED_HOOKS = {
  attack: BLOW_HOOKS.rows.attack,
  'damage-taken': BLOW_HOOKS.rows['damage-taken'],
  speed: { meaning: 'Its speed, which decides who aims better and who strikes first', ...SIGNED },
  'chance-to-run': { meaning: 'The chance to get away, in percent', most: 100 },
  'chance-to-be-hit': { meaning: 'The chance that a blow aimed at it lands', most: 1 },
  slots: { meaning: 'How many supplies the bag holds', most: 99, isWhole: true },
  gold: { meaning: 'Gold gained or paid once, on making the decision', ...SIGNED, isWhole: true },
  hoard: { meaning: 'The gold from a boss', isWhole: true },
  hides: { meaning: 'The hides from an ordinary monster', isWhole: true },
  recovery: { meaning: 'Health regained for each ordinary monster beaten', isWhole: true },
  encounters: { meaning: 'The chance that a step outside wild ground meets a monster', most: 1 },
  healing: { meaning: 'Health from using it', isWhole: true },
  revival: { meaning: 'The share of full health with which it revives its owner' },
};
export type SharedHook = keyof typeof SHARED_HOOKS;

/** A rule set's table, as far as the shared rules need it. */
export type SharedHookTable = Pick<HookTable<SharedHook>, 'read'>;

/** A supply does just one of these. */
export const SUPPLY_HOOKS = ['healing', 'revival', 'blast'] as const;
