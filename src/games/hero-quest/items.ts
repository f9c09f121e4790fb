import { Dice } from '../../engine/dice.js';
import {
  GEAR,
  type GearId,
  type PotionId,
  SUPPLIES,
  type SupplyId,
  type WareId,
  WEAPONS,
  type WeaponId,
} from './ids.js';

/** `after` is how many bosses must fall before it is on sale. */
export const STOCK: Record<WareId, { price: number; after: 0 | 1 | 2 | 3; aliases?: readonly string[] }> = {
  bomb: { price: 8, after: 0 },
  sandals: { price: 15, after: 3, aliases: ['leather sandals'] },
  satchel: { price: 7, after: 0 },
  'short-sword': { price: 8, after: 1 },
  'long-sword': { price: 12, after: 2 },
  'battle-axe': { price: 15, after: 3, aliases: ['battle ax'] },
  potion: { price: 5, after: 0 },
  'super-potion': { price: 8, after: 0 },
  'phoenix-down': { price: 15, after: 2 },
  breastplate: { price: 15, after: 2, aliases: ['armor', 'armour'] },
};

/** The hero's attack is added to each roll. */
export const WEAPON_DICE: Record<WeaponId, Dice> = {
  dagger: new Dice(16, 20),
  'short-sword': new Dice(34, 42),
  'long-sword': new Dice(60, 70),
  'battle-axe': new Dice(170, 190),
};

export const FULL_HEALTH = 100;
export const HEALING: Record<PotionId, number> = { potion: FULL_HEALTH / 2, 'super-potion': FULL_HEALTH };

export const POCKET_SLOTS = 2;
export const SATCHEL_SLOTS = 7;
export const MOST_PHOENIX_DOWNS = 3;

export function isSupply(item: string): item is SupplyId {
  return SUPPLIES.some((supply) => supply === item);
}

export function isGear(item: string): item is GearId {
  return GEAR.some((gear) => gear === item);
}

export function isBetterWeapon(weapon: WeaponId, than: WeaponId): boolean {
  return WEAPONS.indexOf(weapon) > WEAPONS.indexOf(than);
}

export function priceOf(wares: readonly WareId[]): number {
  return wares.reduce((total, ware) => total + STOCK[ware].price, 0);
}

export function countOf<T>(items: readonly T[], wanted: T): number {
  let count = 0;
  for (const item of items) if (item === wanted) count++;
  return count;
}
