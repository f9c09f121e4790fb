import type { Point } from '../../engine/grid.js';
import { Hero } from '../../entities/hero.js';
import type { BattleFact, HeroView } from './frame.js';
import type { GearId, PotionId, SupplyId, WareId, WeaponId } from './ids.js';
import {
  countOf,
  FULL_HEALTH,
  HEALING,
  isBetterWeapon,
  isGear,
  isSupply,
  MOST_PHOENIX_DOWNS,
  POCKET_SLOTS,
  SATCHEL_SLOTS,
  WEAPON_DICE,
} from './items.js';
import { type Prowess, prowessOf } from './levels.js';

/** All that there is to save of a hero: the rest of the view follows from it. */
export type HeroRecord = Omit<HeroView, 'maxHealth' | 'capacity' | keyof Prowess>;

export function newcomerAt({ x, y }: Point): HeroRecord {
  const belongings = { weapon: 'dagger', gear: [], items: [], hides: 0, gold: 0 } as const;
  return { x, y, health: FULL_HEALTH, experience: 0, woundUp: false, companion: false, ...belongings };
}

/** The hero of Hero Quest, with a bag and a purse. */
export class Adventurer extends Hero {
  weapon: WeaponId;
  woundUp: boolean;
  companion: boolean;
  experience: number;
  hides: number;
  gold: number;
  private readonly gear: GearId[];
  private readonly items: SupplyId[];

  constructor(name: string, record: HeroRecord) {
    super(name, { x: record.x, y: record.y }, FULL_HEALTH, record.health);
    this.weapon = record.weapon;
    this.woundUp = record.woundUp;
    this.companion = record.companion;
    this.experience = record.experience;
    this.hides = record.hides;
    this.gold = record.gold;
    this.gear = [...record.gear];
    this.items = [...record.items];
  }

  get prowess(): Prowess {
    return prowessOf(this.experience);
  }

  get capacity(): number {
    return POCKET_SLOTS + (this.wears('satchel') ? SATCHEL_SLOTS : 0);
  }

  get freeSlots(): number {
    return this.capacity - this.items.length;
  }

  /** Hides are as good as gold at the store. */
  get funds(): number {
    return this.gold + this.hides;
  }

  /** The axe takes two turns a blow, unless sandals make up for it. */
  get mustWindUp(): boolean {
    return this.weapon === 'battle-axe' && !this.wears('sandals') && !this.woundUp;
  }

  get blowsPerTurn(): number {
    return this.wears('sandals') && this.weapon !== 'battle-axe' ? 2 : 1;
  }

  override get attackDice() {
    return WEAPON_DICE[this.weapon];
  }

  wears(gear: GearId): boolean {
    return this.gear.includes(gear);
  }

  /** How many are held. A weapon counts as held by one who has a better. */
  count(ware: WareId): number {
    if (isSupply(ware)) return countOf(this.items, ware);
    return Number(isGear(ware) ? this.wears(ware) : !isBetterWeapon(ware, this.weapon));
  }

  /** What stands in the way of taking one more. */
  obstacleTo(ware: WareId): 'owned' | 'limit' | 'full' | undefined {
    if (!isSupply(ware)) return this.count(ware) > 0 ? 'owned' : undefined;
    if (ware === 'phoenix-down' && this.count(ware) >= MOST_PHOENIX_DOWNS) return 'limit';
    return this.freeSlots > 0 ? undefined : 'full';
  }

  receive(ware: WareId): void {
    if (isSupply(ware)) this.items.push(ware);
    else if (isGear(ware)) this.gear.push(ware);
    else this.weapon = ware;
  }

  /** Says whether there was one to give up. */
  giveUp(item: SupplyId): boolean {
    const slot = this.items.indexOf(item);
    if (slot >= 0) this.items.splice(slot, 1);
    return slot >= 0;
  }

  /** Asking for a Potion gets a Super Potion when that is the only kind held. */
  potionFor(asked: PotionId): PotionId {
    return this.count('potion') === 0 && this.count('super-potion') > 0 ? 'super-potion' : asked;
  }

  obstacleToDrinking(asked: PotionId): 'none-held' | 'unhurt' | undefined {
    if (this.count(this.potionFor(asked)) === 0) return 'none-held';
    return this.health < this.maxHealth ? undefined : 'unhurt';
  }

  drink(asked: PotionId): Extract<BattleFact, { type: 'drank' }> {
    const item = this.potionFor(asked);
    this.giveUp(item);
    const healed = this.heal(HEALING[item]);
    return { type: 'drank', item, healed, spilled: HEALING[item] - healed };
  }

  sell(hides: number): void {
    this.hides -= hides;
    this.gold += hides;
  }

  view(): HeroView {
    const { health, maxHealth, experience, weapon, woundUp, capacity, hides, gold, companion } = this;
    const { level, attack, speed } = this.prowess;
    return {
      x: this.place.x,
      y: this.place.y,
      health,
      maxHealth,
      level,
      experience,
      attack,
      speed,
      weapon,
      woundUp,
      gear: this.gear.slice(),
      items: this.items.slice(),
      capacity,
      hides,
      gold,
      companion,
    };
  }

  save(): HeroRecord {
    const { maxHealth, capacity, level, attack, speed, ...record } = this.view();
    return record;
  }
}

/** A copy of the hero in a Frame, to ask questions of. */
export function standIn(hero: HeroRecord): Adventurer {
  return new Adventurer('', hero);
}
