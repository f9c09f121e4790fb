import { HookTable } from '../../../../entities/hooks.js';
import { MOST_BLOWS, SHARED_HOOKS, SIGNED } from '../../shared/content/hooks.js';

/** What acts on the hero all the time. Equipment is gear and weapons. */
const HERO = ['equipment', 'decision'] as const;
const FOE = ['foe', 'move'] as const;

/** Every number of the classic rules that an effect can change. */
export const HOOKS = new HookTable({
  attack: { ...SHARED_HOOKS.attack, carriers: [...HERO, ...FOE] },
  'damage-taken': { ...SHARED_HOOKS['damage-taken'], carriers: [...HERO, 'guard', ...FOE] },
  speed: { ...SHARED_HOOKS.speed, carriers: [...HERO, ...FOE] },
  blows: {
    meaning: "The hero's blows in a turn. With fewer than one, each needs a turn's wind-up",
    carriers: HERO,
    most: MOST_BLOWS,
  },
  'chance-to-run': { ...SHARED_HOOKS['chance-to-run'], carriers: HERO },
  'chance-to-be-hit': { ...SHARED_HOOKS['chance-to-be-hit'], carriers: [...HERO, 'guard', ...FOE] },
  accuracy: {
    meaning: "An ordinary monster's chance to hit the hero",
    carriers: [...HERO, 'guard'],
    ...SIGNED,
  },
  slots: { ...SHARED_HOOKS.slots, carriers: HERO },
  gold: { ...SHARED_HOOKS.gold, carriers: ['decision'] },
  hoard: { ...SHARED_HOOKS.hoard, carriers: HERO },
  hides: { ...SHARED_HOOKS.hides, carriers: HERO },
  recovery: { ...SHARED_HOOKS.recovery, carriers: HERO },
  encounters: { ...SHARED_HOOKS.encounters, carriers: HERO },
  healing: { ...SHARED_HOOKS.healing, carriers: ['supply'] },
  revival: { ...SHARED_HOOKS.revival, carriers: ['supply'] },
  blast: { meaning: 'If above 0, it kills the ordinary monster that it is thrown at', carriers: ['supply'] },
  feeding: {
    meaning: "Health that it regains on a turn in which it isn't hurt",
    carriers: FOE,
    isWhole: true,
  },
  'killing-blows': {
    meaning:
      'How many killing blows a foe has. They divide its health into equal parts, and it strikes one as each part is lost',
    carriers: ['foe'],
    most: MOST_BLOWS,
    isWhole: true,
  },
});
export type Hook = (typeof HOOKS.names)[number];
export type Carrier = (typeof HOOKS.rows)[Hook]['carriers'][number];
