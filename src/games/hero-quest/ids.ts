/** The names that saves, Frames and scripts use. They are the same in every setting. */

export const SETTINGS = ['fantasy', 'space', 'zombie'] as const;
export type SettingId = (typeof SETTINGS)[number];

/** What takes a slot. */
export const SUPPLIES = ['bomb', 'potion', 'super-potion', 'phoenix-down'] as const;
export type SupplyId = (typeof SUPPLIES)[number];
export type PotionId = 'potion' | 'super-potion';

/** What is worn. */
export const GEAR = ['satchel', 'sandals', 'breastplate'] as const;
export type GearId = (typeof GEAR)[number];

/** Weakest first. */
export const WEAPONS = ['dagger', 'short-sword', 'long-sword', 'battle-axe'] as const;
export type WeaponId = (typeof WEAPONS)[number];

/** In the order of the store's menu. */
export const WARES = [
  'bomb',
  'sandals',
  'satchel',
  'short-sword',
  'long-sword',
  'battle-axe',
  'potion',
  'super-potion',
  'phoenix-down',
  'breastplate',
] as const;
export type WareId = (typeof WARES)[number];

export const GUIDES = ['hunter', 'healer', 'veteran', 'child'] as const;
export const PEOPLE = ['mapmaker', 'storekeeper', ...GUIDES] as const;
export type PersonId = (typeof PEOPLE)[number];

export const BEASTS = ['prowler', 'darter', 'brute', 'shell', 'stinger'] as const;
export type BeastId = (typeof BEASTS)[number];

/** In the order in which they appear. */
export const BOSSES = ['giant', 'duellist', 'flier', 'sleeper'] as const;
export type BossId = (typeof BOSSES)[number];
export type FoeId = BeastId | BossId;

export const FACINGS = ['toward', 'away', 'opposite'] as const;
export type Facing = (typeof FACINGS)[number];

export const FOE_MOVES = [
  'strike',
  'jab',
  'sweep',
  'slam',
  'lunge',
  'reel',
  'soar',
  'dive',
  'sprawl',
  'doom',
] as const;
export type FoeMoveId = (typeof FOE_MOVES)[number];

export const DECISIONS = [
  'free-companion',
  'sell-companion',
  'pledge-share',
  'keep-share',
  'light-beacons',
  'lay-bait',
] as const;
export type DecisionId = (typeof DECISIONS)[number];

export const ENDINGS = ['hearth', 'road', 'crown', 'dawn'] as const;
export type EndingId = (typeof ENDINGS)[number];

export const PHASES = ['explore', 'talk', 'shop', 'challenge', 'battle'] as const;
export type PhaseName = (typeof PHASES)[number];
