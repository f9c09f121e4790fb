import type { Effects } from '../../../../entities/effect.js';
import { HookTable } from '../../../../entities/hooks.js';
import { MOST_BLOWS, SHARED_HOOKS, SIGNED } from '../../shared/content/hooks.js';

/** What acts on the hero all the time. Equipment is gear and weapons. */
const LASTING = ['equipment', 'decision', 'calling', 'perk', 'handicap'] as const;
/** What acts on the hero in a turn of battle. An action is Fight, Guard or a skill. */
const HERO = [...LASTING, 'action', 'supply'] as const;
const FOE = ['foe', 'stage', 'move', 'quirk'] as const;

/** The largest that a share, such as of the hero's might, can come to. */
const MOST_SHARE = 100;

/** In one battle, the fallen included. */
export const MOST_FOES = 9;

/** Keeps a foe's health and attack in an endless night within what a save can hold. */
export const MOST_FIGURE = 99_999;

/** Every number of the deep rules that an effect can change. "Might" is the force of the hero's plain blow. */
export const HOOKS = new HookTable({
  attack: { ...SHARED_HOOKS.attack, carriers: [...HERO, ...FOE] },
  'damage-taken': {
    meaning:
      'The health that a blow costs it. On a foe, "times" also multiplies blasts, bursts and returned blows, ' +
      'and "becomes" or "atMost" makes it immune to them, unless a blow of force 1024 stays under the cap',
    carriers: [...HERO, ...FOE],
  },
  blows: { meaning: 'Its blows this turn', carriers: [...HERO, ...FOE], most: MOST_BLOWS, isWhole: true },
  feeding: { meaning: 'Health that it regains this turn', carriers: [...HERO, ...FOE] },
  fury: {
    meaning: 'Attack that it gains for the rest of the battle',
    carriers: [...HERO, ...FOE],
    isWhole: true,
  },
  'chance-to-run': { ...SHARED_HOOKS['chance-to-run'], carriers: [...LASTING, ...FOE] },

  // The hero's turn of battle.
  block: { meaning: 'The share of each blow that the hero turns aside', carriers: HERO, most: 1 },
  blast: { meaning: 'Damage to every foe', carriers: HERO },
  burst: { meaning: 'Damage to every foe, as a share of might', carriers: HERO, most: MOST_SHARE },
  poison: { meaning: 'Poison put on the target, as a share of might', carriers: HERO, most: MOST_SHARE },
  reflect: { meaning: "The share of a foe's attack that comes back to it", carriers: HERO, most: MOST_SHARE },
  leech: { meaning: 'The share of the damage dealt that heals the hero', carriers: HERO, most: MOST_SHARE },
  stun: { meaning: 'If above 0, the target loses its move', carriers: HERO },
  sap: {
    meaning: 'The share of its attack that the target loses for the rest of the battle',
    carriers: HERO,
    most: 1,
  },
  edge: { meaning: "The share added to the hero's next turn of attack", carriers: HERO, most: MOST_SHARE },
  focus: { meaning: 'Focus, which skills draw on, gained this turn', carriers: HERO, isWhole: true },
  'focus-per-kill': { meaning: 'Focus gained for each foe that falls', carriers: HERO, isWhole: true },
  'focus-when-stung': {
    meaning: 'Focus gained on a turn that costs much health',
    carriers: HERO,
    isWhole: true,
  },
  heft: {
    meaning: 'Damage added for each 10 gold that the hero can spend',
    carriers: HERO,
    most: MOST_SHARE,
  },
  takings: { meaning: 'Gold gained or paid this turn', carriers: HERO, ...SIGNED, isWhole: true },
  'most-focus': { meaning: 'The focus that the hero can hold', carriers: HERO, most: 20, isWhole: true },
  'foe-attack': {
    meaning: 'The attack of each foe as it arrives',
    carriers: HERO,
    most: MOST_FIGURE,
    isWhole: true,
  },

  // A foe's turn of battle.
  'chance-to-be-hit': { ...SHARED_HOOKS['chance-to-be-hit'], carriers: FOE },
  pierce: { meaning: 'The share of a block that its blows ignore', carriers: FOE, most: 1 },
  ward: { meaning: 'The share of damage from blasts and bursts that it ignores', carriers: FOE, most: 1 },
  thorns: { meaning: 'Damage to the hero for each blow that lands on it', carriers: FOE, isWhole: true },
  poise: {
    meaning: 'The share of its full health that it must lose in one turn for its move to be stopped',
    carriers: FOE,
    most: MOST_SHARE,
  },
  drain: { meaning: 'Focus that its blow takes, if it is not blocked', carriers: FOE, isWhole: true },
  theft: {
    meaning: 'Gold that its attack takes, if the hero is hurt and does not block',
    carriers: FOE,
    isWhole: true,
  },
  soothe: {
    meaning: 'Health that it gives the hero, unless the hero blocks or stops its move',
    carriers: FOE,
    isWhole: true,
  },

  // Outside battle.
  slots: { ...SHARED_HOOKS.slots, carriers: LASTING },
  hoard: { ...SHARED_HOOKS.hoard, carriers: LASTING },
  hides: { ...SHARED_HOOKS.hides, carriers: LASTING },
  recovery: { ...SHARED_HOOKS.recovery, carriers: LASTING },
  encounters: { ...SHARED_HOOKS.encounters, carriers: LASTING },
  prices: { meaning: 'Each price at the store', carriers: LASTING, isWhole: true },
  care: { meaning: "Health from a townsperson's care", carriers: LASTING, isWhole: true },
  scorch: { meaning: 'Damage from a step into the fire', carriers: LASTING, isWhole: true },
  pace: { meaning: 'The minutes that each action takes', carriers: LASTING, most: 600 },

  // Once only.
  healing: { ...SHARED_HOOKS.healing, carriers: ['supply'] },
  revival: { ...SHARED_HOOKS.revival, carriers: ['supply'] },
  gold: { ...SHARED_HOOKS.gold, carriers: ['decision'] },
  health: {
    meaning: 'Health gained or lost on making the decision',
    carriers: ['decision'],
    ...SIGNED,
    isWhole: true,
  },
  minutes: { meaning: 'Time that the decision takes, or wins back', carriers: ['decision'], ...SIGNED },
  experience: { meaning: 'Experience from making the decision', carriers: ['decision'], isWhole: true },

  // A pack may name these classic hooks, but here nobody misses, and the hero always acts first.
  speed: { ...SHARED_HOOKS.speed, carriers: [] },
  accuracy: { meaning: "An ordinary monster's chance to hit", carriers: [] },
  'killing-blows': { meaning: "A foe's killing blows", carriers: [] },
});
export type Hook = (typeof HOOKS.names)[number];
export type Carrier = (typeof HOOKS.rows)[Hook]['carriers'][number];

/** Far above any armour. Recorded games depend on this very number. */
const HEAVY_BLOW = 1024;

/**
 * What multiplies the blasts, bursts and returned blows that a foe takes: how much more a heavy blow would cost
 * it for each point of force added. So it is 0 if a blow's damage is fixed or capped.
 */
export function openingOf(effects: Effects): number {
  const damageFrom = (force: number) => effects.apply('damage-taken', force);
  return (damageFrom(2 * HEAVY_BLOW) - damageFrom(HEAVY_BLOW)) / HEAVY_BLOW;
}

/** The most that one blow can cost a foe, if a blow's damage is fixed or capped. */
export function damageCapOf(effects: Effects): number | undefined {
  const cap = effects.apply('damage-taken', Infinity);
  return Number.isFinite(cap) ? Math.max(0, Math.ceil(cap)) : undefined;
}

/** What an effect of the hero's may wait for. Each is judged once, as a turn of battle begins. */
export const CONDITIONS = [
  'fight',
  'guard',
  'skill',
  'item',
  'parry',
  'lull',
  'first-turn',
  'wounded',
  'healthy',
  'outnumbered',
  'poisoned',
  'boss',
  'spent',
  'brimming',
] as const;

export type Condition = (typeof CONDITIONS)[number];

export const CONDITION_MEANINGS: Readonly<Record<Condition, string>> = {
  fight: 'The hero chooses Fight',
  guard: 'The hero chooses Guard',
  skill: 'The hero uses a skill',
  item: 'The hero uses a supply',
  parry: 'The hero guards while a blow is coming',
  lull: 'The hero strikes a target whose move is not an attack. Any action that has a blows effect counts',
  'first-turn': 'It is the first turn of the battle',
  wounded: 'The hero has half health or less',
  healthy: 'The hero has more than half health',
  outnumbered: 'More than one foe is standing',
  poisoned: 'The target is poisoned',
  boss: 'The target is a boss',
  spent: 'The hero has no focus',
  brimming: 'The hero has 4 focus or more',
};
