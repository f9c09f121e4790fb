import { Grid } from '../../../../engine/grid.js';
import type { BlowHook } from '../../../../entities/creature.js';

/** As much land as the screen has room for. */
export const LAND = new Grid(15, 15);

/** In one turn, and in one bag, whatever effects say. */
export const MOST_BLOWS = 10;
export const MOST_SLOTS = 99;

export const GROUND = { open: '.', high: '^', wet: '~', wild: 'T', fire: 'x' } as const;
export const GROUND_IDS = ['open', 'high', 'wet', 'wild', 'fire'] as const;
export type GroundId = (typeof GROUND_IDS)[number];

export const GUIDES = ['hunter', 'healer', 'veteran', 'child'] as const;
export const PEOPLE = ['mapmaker', 'storekeeper', ...GUIDES] as const;
export type PersonId = (typeof PEOPLE)[number];

export const FACINGS = ['toward', 'away', 'opposite'] as const;
export type Facing = (typeof FACINGS)[number];

export const ENDINGS = ['hearth', 'road', 'crown', 'dawn'] as const;
export type EndingId = (typeof ENDINGS)[number];

/** How a map spells whoever stands on a square. A boss is its number. */
export const MARKS = { hero: '@', mapmaker: 'M', storekeeper: '$', guide: 'G' } as const;

/** The numbers that the hero's gear, weapon and decisions can change. */
export const HERO_HOOKS = [
  'attack',
  'damage-taken',
  'speed',
  // The hero's blows in a turn. With fewer than one, each needs a turn's wind-up.
  'blows',
  // In percent.
  'chance-to-run',
  'chance-to-be-hit',
  // An ordinary monster's chance to hit the hero.
  'accuracy',
  'slots',
  // Paid once, on making a decision.
  'gold',
  // The gold from a boss.
  'hoard',
  'hides',
  // Health regained after beating an ordinary monster.
  'recovery',
  // The chance that a step outside wild ground meets a monster.
  'encounters',
] as const;

/** What a supply can do. */
export const SUPPLY_HOOKS = [
  // Health from using it.
  'healing',
  // The share of full health with which it raises its fallen owner.
  'revival',
  // Above 0, it kills what it is thrown at.
  'blast',
] as const;

/** The numbers that a foe's traits and moves can change. */
export const FOE_HOOKS = [
  'attack',
  'damage-taken',
  'speed',
  'chance-to-be-hit',
  // Health that it regains on a turn in which it isn't hurt.
  'feeding',
  // They divide its health into equal parts, and one comes as each part is lost.
  'killing-blows',
] as const;

/** Hooks by name. Rules that are built on these declare their own into it. */
export interface Hooks extends Record<BlowHook, number> {}

/** The numbers that effects can change. */
export type Hook = keyof Hooks | (typeof HERO_HOOKS | typeof SUPPLY_HOOKS | typeof FOE_HOOKS)[number];
