import type { Dice, Luck } from '../../../../engine/dice.js';
import type { Creature } from '../../../../entities/creature.js';
import { Hero } from '../../../../entities/hero.js';
import { GROUND, type Hook, MOST_BLOWS, MOST_SLOTS } from '../content/terms.js';
import type { BattleFact, HeroRecord, HeroView, QuestView } from '../schema.js';
import { Inventory } from './inventory.js';
import type { Rulebook, StoryDecision } from './rulebook.js';
import { idsOf, type Owner, type Ware } from './wares.js';

/** The hero of Hero Quest. The weapon, the gear and the decisions made are all among its effects. */
export class Adventurer extends Hero<Hook> implements Owner {
  private wielded: Ware;
  private worn: Inventory;
  private bag: Inventory;
  private readonly decided: StoryDecision[] = [];
  private isRaised: boolean;
  private companion: boolean;
  private experience = 0;
  private levelsGained = 0;
  protected squandered = 0;
  private readonly purse: { hides: number; gold: number };

  constructor(
    readonly rulebook: Rulebook,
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
    this.isRaised = record.woundUp;
    this.companion = record.companion;
    this.purse = { hides: record.hides, gold: record.gold };
    this.learn(record.experience);
    for (const id of decisions) this.abideBy(rulebook.decisions.get(id));
  }

  /** A copy of the hero in a Frame, to ask questions of. */
  static seenIn(rulebook: Rulebook, { hero, decisions }: QuestView): Adventurer {
    return new Adventurer(rulebook, '', hero, decisions);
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
    return this.squandered;
  }

  get level(): number {
    return 1 + this.levelsGained;
  }

  get speed(): number {
    const { speed, perLevel } = this.rulebook.content.hero;
    return this.amountOf('speed', speed + perLevel.speed * this.levelsGained);
  }

  get capacity(): number {
    return this.effects.amount('slots', this.rulebook.content.hero.slots, MOST_SLOTS);
  }

  get freeSlots(): number {
    return Math.max(0, this.capacity - this.supplies.length);
  }

  /** How many more times the hero can rise. */
  get spareLives(): number {
    return this.rulebook.revivers.reduce((lives, reviver) => lives + reviver.countOn(this), 0);
  }

  get mustWindUp(): boolean {
    return !this.isRaised && this.effects.apply('blows', 1) < 1;
  }

  get blowsPerTurn(): number {
    return Math.max(1, Math.floor(this.effects.share('blows', 1, MOST_BLOWS)));
  }

  override get attackDice(): Dice {
    return this.wielded.dice;
  }

  override forceOf(roll: number): number {
    const { attack, perLevel } = this.rulebook.content.hero;
    return super.forceOf(roll + attack + perLevel.attack * this.levelsGained);
  }

  /** What its effects make of `base`, where only a whole number will do. */
  amountOf(hook: Hook, base = 0): number {
    return this.effects.amount(hook, base);
  }

  chanceToHit(target: Creature): number {
    const { level, faster, slower, limits } = this.rulebook.content.battle.aim;
    const lead = this.speed - target.effects.apply('speed');
    const aim = level + (lead > 0 ? lead * faster : -lead * slower);
    return target.effects.share('chance-to-be-hit', Math.max(limits[0], Math.min(limits[1], aim)) / 100);
  }

  chanceOfEncounter(ground: string): number {
    const { wild, elsewhere } = this.rulebook.content.land.encounters;
    return ground === GROUND.wild ? wild : this.effects.share('encounters', elsewhere);
  }

  /** Raises the weapon if that has to come before a blow, and says whether it had to. */
  windUp(): boolean {
    this.isRaised = this.mustWindUp;
    return this.isRaised;
  }

  /** Says whether a wind-up is lost. */
  lowerWeapon(): boolean {
    const wasRaised = this.isRaised;
    this.isRaised = false;
    return wasRaised;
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

  /** What is missing of a kit, one entry for each thing. This only informs advice: no battle looks at it. */
  lacking(kit: readonly Ware[]): Ware[] {
    // Like things stand together in a kit, so an entry's place among them says how many it asks for.
    return kit.filter((ware, index) => ware.countOn(this) <= index - kit.indexOf(ware));
  }

  /** Asking for a potion that isn't held gets a stronger one. */
  potionFor(asked: Ware): Ware | undefined {
    if (this.bag.has(asked)) return asked;
    return this.rulebook.potions.find((potion) => potion.healing > asked.healing && this.bag.has(potion));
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
    this.squandered += gold;
  }

  earn({ hides = 0, gold = 0 }: { hides?: number; gold?: number }): void {
    this.purse.hides += hides;
    this.purse.gold = Math.max(0, this.purse.gold + gold);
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

  abideBy(decision: StoryDecision): void {
    this.decided.push(decision);
    this.effects.add(decision);
    this.companion ||= decision.bringsCompanion === true;
  }

  copy(): Adventurer {
    return new Adventurer(this.rulebook, this.name, this.save(), idsOf(this.decided));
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
      woundUp: this.isRaised,
      gear: this.worn.ids,
      items: this.bag.ids,
      hides: this.purse.hides,
      gold: this.purse.gold,
      companion: this.companion,
    };
  }

  protected override connects(target: Creature, luck: Luck): boolean {
    return luck.happens(this.chanceToHit(target));
  }

  protected override onDefeated(): void {
    const reviver = this.rulebook.revivers.find((supply) => this.bag.has(supply));
    if (!reviver) return;
    this.giveUp(reviver);
    this.heal(Math.max(1, Math.ceil(reviver.apply('revival') * this.maxHealth)));
  }
}
