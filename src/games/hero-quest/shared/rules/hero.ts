import type { Dice, Luck } from '../../../../engine/dice.js';
import type { Creature, Situation } from '../../../../entities/creature.js';
import { Hero } from '../../../../entities/hero.js';
import type { SharedHook } from '../content/hooks.js';
import { GROUND } from '../content/terms.js';
import type { BattleFact, HeroRecord, HeroView } from '../schema.js';
import type { QuestRulebook, StoryDecision } from './rulebook.js';
import { Inventory, type Owner, type Ware } from './wares.js';

/** The hero of Hero Quest. The weapon, the gear and the decisions made are all among its effects. */
export abstract class Adventurer<R extends QuestRulebook = QuestRulebook> extends Hero implements Owner {
  private wielded: Ware;
  private worn: Inventory;
  private bag: Inventory;
  private decided: readonly StoryDecision[] = [];
  private companion: boolean;
  private experience = 0;
  private levelsGained = 0;
  private wastedGold = 0;
  private purse: { hides: number; gold: number };

  constructor(
    readonly rulebook: R,
    name: string,
    record: HeroRecord,
    decisions: readonly string[],
  ) {
    super(name, { x: record.x, y: record.y }, rulebook.content.hero.health, record.health);
    this.wielded = rulebook.items.get(record.weapon);
    this.effects.add(this.wielded.inUse);
    this.worn = Inventory.of(record.gear, rulebook.items.get);
    for (const gear of this.gear) this.effects.add(gear.inUse);
    this.bag = Inventory.of(record.items, rulebook.items.get);

    this.companion = record.companion;
    this.purse = { hides: record.hides, gold: record.gold };
    this.learn(record.experience);
    for (const id of decisions) this.decide(rulebook.decisions.get(id));
  }

  get weapon(): Ware {
    return this.wielded;
  }

  get gear(): readonly Ware[] {
    return this.worn.wares;
  }

  get supplies(): readonly Ware[] {
    return this.bag.wares;
  }

  get decisions(): readonly StoryDecision[] {
    return this.decided;
  }

  /** What comes of each decision, to be told with the ending. */
  get legacies(): string[] {
    return this.decided.flatMap(({ legacy }) => legacy ?? []);
  }

  get hides(): number {
    return this.purse.hides;
  }

  /** Hides are as good as gold at the store. */
  get funds(): number {
    return this.purse.gold + this.purse.hides;
  }

  /** What has been dropped or poured away, in gold. */
  get wasted(): number {
    return this.wastedGold;
  }

  get level(): number {
    return 1 + this.levelsGained;
  }

  get speed(): number {
    const { speed, perLevel } = this.rulebook.content.hero;
    // A Frame shows it as a count.
    return Math.max(0, Math.round(this.stat('speed', speed + perLevel.speed * this.levelsGained)));
  }

  get capacity(): number {
    return this.stat('slots', this.rulebook.content.hero.slots);
  }

  get freeSlots(): number {
    return Math.max(0, this.capacity - this.supplies.length);
  }

  /** How many more times the hero can rise. */
  get spareLives(): number {
    return this.rulebook.revivers.reduce((lives, reviver) => lives + reviver.countOn(this), 0);
  }

  override get attackDice(): Dice {
    return this.wielded.dice;
  }

  override forceOf(roll: number, situation?: Situation): number {
    const { attack, perLevel } = this.rulebook.content.hero;
    return super.forceOf(roll + attack + perLevel.attack * this.levelsGained, situation);
  }

  /** What its effects make of `base`. */
  stat(hook: SharedHook, base = 0): number {
    return this.rulebook.hooks.read(hook, this.effects, base);
  }

  abstract chanceToHit(target: Creature): number;

  chanceOfEncounter(ground: string): number {
    const { wild, elsewhere } = this.rulebook.content.land.encounters;
    return ground === GROUND.wild ? wild : this.stat('encounters', elsewhere);
  }

  wield(weapon: Ware): void {
    this.effects.remove(this.wielded.inUse);
    this.effects.add(weapon.inUse);
    this.wielded = weapon;
  }

  wear(gear: Ware): void {
    this.worn = this.worn.with(gear);
    this.effects.add(gear.inUse);
  }

  stow(supply: Ware): void {
    this.bag = this.bag.with(supply);
  }

  giveUp(supply: Ware): void {
    this.bag = this.bag.without(supply);
  }

  /** The potion that the hero would drink on asking for this one. */
  potionFor(asked: Ware): Ware | undefined {
    return this.bag.has(asked) ? asked : undefined;
  }

  canDrink(asked: Ware): boolean {
    return this.health < this.maxHealth && this.potionFor(asked) !== undefined;
  }

  drink(asked: Ware): Extract<BattleFact, { type: 'drank' }> {
    const potion = this.potionFor(asked) ?? asked;
    this.giveUp(potion);
    const healed = this.heal(potion.healing);
    const spilled = potion.healing - healed;
    this.waste(Math.floor(spilled / this.rulebook.content.score.healingPerGold));
    return { type: 'drank', item: potion.id, healed, spilled };
  }

  waste(gold: number): void {
    this.wastedGold += gold;
  }

  earn({ hides = 0, gold = 0 }: { hides?: number; gold?: number }): void {
    this.purse = { hides: this.purse.hides + hides, gold: Math.max(0, this.purse.gold + gold) };
  }

  /** Pays in gold as far as that goes, and says how. */
  pay(price: number): { gold: number; hides: number } {
    const gold = Math.min(price, this.purse.gold);
    this.earn({ gold: -gold, hides: gold - price });
    return { gold, hides: price - gold };
  }

  learn(experience: number): void {
    this.experience += experience;
    const { levels } = this.rulebook.content.hero;
    this.levelsGained = Math.max(
      0,
      levels.findLastIndex((start) => start <= this.experience),
    );
  }

  decide(decision: StoryDecision): void {
    this.decided = [...this.decided, decision];
    this.effects.add(decision);
    this.companion ||= decision.bringsCompanion === true;
  }

  view(): HeroView {
    const { x, y, health, experience, weapon, woundUp, gear, items, hides, gold, companion } = this.save();
    const { maxHealth, level, speed, capacity } = this;
    const attack = this.forceOf(0);
    return {
      x,
      y,
      health,
      maxHealth,
      level,
      experience,
      attack,
      speed,
      weapon,
      woundUp,
      gear,
      items,
      capacity,
      hides,
      gold,
      companion,
    };
  }

  save(): HeroRecord {
    return {
      x: this.place.x,
      y: this.place.y,
      health: this.health,
      experience: this.experience,
      weapon: this.wielded.id,
      woundUp: false,
      gear: this.worn.ids,
      items: this.bag.ids,
      hides: this.purse.hides,
      gold: this.purse.gold,
      companion: this.companion,
    };
  }

  protected override connects(target: Creature, luck: Luck): boolean {
    return luck.happens(this.chanceToHit(target), "the hero's blow landing");
  }

  protected override onDefeated(): void {
    const reviver = this.rulebook.revivers.find((supply) => this.bag.has(supply));
    if (!reviver) return;
    this.giveUp(reviver);
    this.heal(Math.max(1, Math.ceil(reviver.revival * this.maxHealth)));
  }
}
