import { Dice } from '../../../../engine/dice.js';
import { counted, listed, withArticle } from '../../../../engine/words.js';
import type { EffectSource } from '../../../../entities/effect.js';
import { Item } from '../../../../entities/item.js';
import type { SharedHookTable } from '../content/hooks.js';
import type { ItemRow } from '../content/shape.js';

/** Whoever can own wares. */
export interface Owner {
  readonly weapon: Ware;
  readonly gear: readonly Ware[];
  readonly supplies: readonly Ware[];
  readonly freeSlots: number;
  wield(weapon: Ware): void;
  wear(gear: Ware): void;
  stow(supply: Ware): void;
}

export type Obstacle = 'owned' | 'outgrown' | 'limit' | 'full';

/** An item of this game, under its tale's name. Its kind says how it is held, and its effects what it does. */
export abstract class Ware extends Item {
  readonly price: number;
  readonly dice: Dice;
  readonly healing: number;
  /** The share of full health with which it raises its owner. */
  readonly revival: number;
  /** Its effects as they bear on its owner, under the name that a blow's sum gives them. */
  readonly inUse: EffectSource;

  constructor(
    id: string,
    name: string,
    readonly row: ItemRow,
    hooks: SharedHookTable,
  ) {
    super(id, { name, effects: row.effects });
    this.price = row.price ?? 0;
    this.dice = new Dice(...(row.dice ?? [0, 0]));
    this.healing = hooks.read('healing', this);
    this.revival = hooks.read('revival', this);
    this.inUse = { name: row.term ?? name, effects: row.effects };
  }

  abstract countOn(owner: Owner): number;

  abstract giveTo(owner: Owner): void;

  /** What stands in the way of taking one more. */
  obstacleFor(owner: Owner): Obstacle | undefined {
    return this.countOn(owner) > 0 ? 'owned' : undefined;
  }

  isOnSaleAfter(bossesBeaten: number): boolean {
    return this.row.price !== undefined && (this.row.after ?? 0) <= bossesBeaten;
  }

  /** Whether a store that can't stock everything still has it. */
  get isStaple(): boolean {
    return !this.isWorn;
  }

  /** The room that it takes in the bag. */
  get slots(): number {
    return 0;
  }

  /** Whether its effects come once, as it is used. */
  get isUsedUp(): boolean {
    return false;
  }

  /** Whether it is good for nothing but its lasting effects. */
  get isWorn(): boolean {
    return false;
  }

  /** Whether it takes the place of any other such. */
  get isExclusive(): boolean {
    return false;
  }

  /** "a Potion", "3 Potions", "the Satchel". */
  named(_count = 1): string {
    return `the ${this.name}`;
  }

  /** What a receipt adds about how many are now held. */
  stockNote(_owner: Owner): string {
    return '';
  }
}

class Supply extends Ware {
  override countOn({ supplies }: Owner): number {
    return countOf(supplies, this);
  }

  override giveTo(owner: Owner): void {
    owner.stow(this);
  }

  override obstacleFor(owner: Owner): Obstacle | undefined {
    if (this.countOn(owner) >= (this.row.limit ?? Infinity)) return 'limit';
    return owner.freeSlots > 0 ? undefined : 'full';
  }

  override get slots(): number {
    return 1;
  }

  override get isUsedUp(): boolean {
    return true;
  }

  override named(count = 1): string {
    return count === 1 ? withArticle(this.name) : counted(count, this.name);
  }

  override stockNote(owner: Owner): string {
    return `. You now carry ${this.countOn(owner)}`;
  }
}

class Gear extends Ware {
  override countOn({ gear }: Owner): number {
    return countOf(gear, this);
  }

  override giveTo(owner: Owner): void {
    owner.wear(this);
  }

  override get isWorn(): boolean {
    return true;
  }
}

class Weapon extends Ware {
  /** It counts as held by one who has a better. */
  override countOn({ weapon }: Owner): number {
    return Number(weapon.dice.mean >= this.dice.mean);
  }

  override giveTo(owner: Owner): void {
    owner.wield(this);
  }

  override get isExclusive(): boolean {
    return true;
  }

  override obstacleFor(owner: Owner): Obstacle | undefined {
    return owner.weapon === this ? 'owned' : super.obstacleFor(owner) && 'outgrown';
  }
}

export const WARE_KINDS = { supply: Supply, gear: Gear, weapon: Weapon };

export function countOf<T>(items: readonly T[], wanted: T): number {
  let count = 0;
  for (const item of items) if (item === wanted) count++;
  return count;
}

export function idsOf(rows: readonly { readonly id: string }[]): string[] {
  return rows.map(({ id }) => id);
}

export function priceOf(wares: readonly Ware[]): number {
  return wares.reduce((total, { price }) => total + price, 0);
}

/** "the Satchel and 9 Super Potions". */
export function namedAll(wares: readonly Ware[]): string {
  return listed([...new Set(wares)].map((ware) => ware.named(countOf(wares, ware))));
}

/** Some wares, with their ids as Frames and saves list them. It never changes, so Frames can share the list. */
export class Inventory {
  private constructor(
    readonly wares: readonly Ware[],
    readonly ids: readonly string[],
  ) {}

  static of(ids: readonly string[], find: (id: string) => Ware): Inventory {
    const wares: Ware[] = [];
    for (const id of ids) wares.push(find(id));
    return new Inventory(wares, ids);
  }

  has(ware: Ware): boolean {
    return this.wares.includes(ware);
  }

  with(ware: Ware): Inventory {
    return new Inventory([...this.wares, ware], [...this.ids, ware.id]);
  }

  without(ware: Ware): Inventory {
    const slot = this.wares.indexOf(ware);
    return slot < 0 ? this : new Inventory(this.wares.toSpliced(slot, 1), this.ids.toSpliced(slot, 1));
  }
}
