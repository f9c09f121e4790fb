import { type Dice, type Luck, pickFrom } from '../../../../../engine/dice.js';
import type { Point } from '../../../../../engine/grid.js';
import { capitalised, counted, pluralOf } from '../../../../../engine/words.js';
import { Boss } from '../../../../../entities/boss.js';
import type { Creature } from '../../../../../entities/creature.js';
import { armour as armourOf } from '../../../../../entities/defence.js';
import { Monster } from '../../../../../entities/monster.js';
import type { Hook } from '../../content/terms.js';
import type { FoeRecord, Place } from '../../schema.js';
import type { Adventurer } from '../hero.js';
import type { Adventure, Foe, FoeBreed, NextPhase, StandingFoe } from '../roles.js';
import { diceOf, type FoeKind, type Rulebook } from '../rulebook.js';
import { namedAll, type Ware } from '../wares.js';

interface Figures {
  readonly health: number;
  readonly attack: Dice;
  readonly speed: number;
  readonly armour: number;
}

export function breedOf(kind: FoeKind, { health, attack, speed, armour }: Figures): FoeBreed {
  const effects = [...(kind.row.effects ?? []), { on: 'speed', plus: speed } as const];
  const { name } = kind.part;
  return {
    kind,
    name,
    symbol: String(kind.rank),
    health,
    attack,
    speed,
    armour,
    defence: armourOf(armour),
    effects,
  };
}

/** What foes add to keep up with the hero. */
function growthBehind({ rulebook, level }: Adventurer): { strength: number; speed: number } {
  const { strength, speed } = rulebook.content.battle.growth;
  return { strength: Math.floor(strength * (level - 1)), speed: Math.floor(speed * (level - 1)) };
}

/** An ordinary monster, which comes out of nowhere and is gone when the fight ends. */
export class Beast extends Monster<Hook, FoeBreed> implements Foe {
  readonly lesson = 'You were too hurt for this fight. Any townsperson heals you for free.';
  readonly goal = undefined;
  private readonly accuracy: number;

  constructor(breed: FoeBreed, quarry: Adventurer, health?: number) {
    super(breed, quarry.position, health);
    this.accuracy = quarry.rulebook.content.battle.accuracy;
  }

  /** Rolls, in this order, its kind, health, temper and speed. Undefined if none is met at the hero's level. */
  static stalking(hero: Adventurer, luck: Luck): Beast | undefined {
    const { rulebook, level } = hero;
    const kinds = rulebook.beastsAt(level);
    if (kinds.length === 0) return undefined;
    const kind = pickFrom(kinds, luck);
    const { row } = kind;
    const growth = growthBehind(hero);
    const health = luck.roll(diceOf(row.health)) + growth.strength;
    const temper = luck.roll(diceOf(rulebook.content.battle.temper));
    const attack = diceOf(row.attack).plus(temper + Math.floor(growth.strength / 2));
    const speed = luck.roll(diceOf(row.speed)) + growth.speed;
    return new Beast(breedOf(kind, { health, attack, speed, armour: row.armour ?? 0 }), hero);
  }

  chanceToHit(target: Creature): number {
    return target.effects.share('chance-to-be-hit', target.effects.apply('accuracy', this.accuracy));
  }

  ambushes(hero: Adventurer): boolean {
    return this.effects.apply('speed') > hero.speed;
  }

  immunityTo(): undefined {
    return undefined;
  }

  priceOfRunning({ tale }: Rulebook): string {
    return `no ${pluralOf(tale.hide)}`;
  }

  yieldSpoils(quest: Adventure): NextPhase {
    return yieldSpoilsOf([this], quest);
  }

  protected override connects(target: Creature, luck: Luck): boolean {
    return luck.happens(this.chanceToHit(target));
  }
}

/** Pays the hero for ordinary monsters that were beaten together. */
export function yieldSpoilsOf(beasts: readonly Foe[], quest: Adventure): NextPhase {
  const { hero, rulebook, luck } = quest;
  const hides = beasts.reduce(
    (sum, { breed }) => sum + hero.amountOf('hides', luck.roll(diceOf(breed.kind.row.hides ?? 0))),
    0,
  );
  hero.earn({ hides });
  const [only, other] = beasts;
  const beaten =
    only && !other ? `${capitalised(only.title)} is beaten, and leaves` : 'They are beaten, and leave';
  quest.emit({ type: 'victory', hides, gold: 0, text: `${beaten} ${counted(hides, rulebook.tale.hide)}.` });
  quest.teach(beasts.length * rulebook.content.battle.experience.monster);
  quest.refresh('You bind your wounds', beasts.length * hero.amountOf('recovery'));
  quest.adviseRest();
  return 'explore';
}

/** A boss, which waits on its square until the hero comes. */
export class Tyrant extends Boss<Hook, FoeBreed> implements StandingFoe {
  readonly lesson = 'You had all you needed. Heal only when the next blow could kill you.';

  constructor(
    breed: FoeBreed,
    position: Point,
    readonly hasMetHero: boolean,
    health?: number,
  ) {
    super(breed, position, health);
  }

  static awaiting(hero: Adventurer, kind: FoeKind, lair: Point, hasMetHero = false): Tyrant {
    const { health, healthPerLevel = 0, attack, speed, armour = 0 } = kind.row;
    const growth = growthBehind(hero);
    const figures = {
      health: Math.round(diceOf(health).mean) + healthPerLevel * growth.strength,
      attack: diceOf(attack),
      speed: Math.round(diceOf(speed).mean) + growth.speed,
      armour: armour > 0 ? armour + growth.strength : 0,
    };
    return new Tyrant(breedOf(kind, figures), lair, hasMetHero);
  }

  get goal(): string {
    return `Defeat ${this.name}.`;
  }

  meet(quest: Adventure): NextPhase {
    const { kind } = this.breed;
    const { entrance = `${capitalised(this.name)} bars your way.`, return: greeting = entrance } = kind.part;
    quest.emit({ type: 'encounter', kind: kind.id, text: this.hasMetHero ? greeting : entrance });
    quest.emit({ type: 'story', text: weaknessOf(kind) });
    return this.confront(quest);
  }

  describe(): Place {
    return { kind: 'boss', id: this.breed.kind.id, name: this.name, x: this.place.x, y: this.place.y };
  }

  chanceToHit(): number {
    return 1;
  }

  ambushes(): boolean {
    return false;
  }

  immunityTo(bomb: Ware): string {
    return `${pluralOf(bomb.name)} don't work on a boss.`;
  }

  priceOfRunning(): string {
    return 'the boss heals';
  }

  yieldSpoils(quest: Adventure): NextPhase {
    const { hero, plot, rulebook } = quest;
    const { kind } = this.breed;
    const { lastWord = `${capitalised(this.name)} falls.` } = kind.part;
    plot.advancePast(kind);
    quest.callNextBoss();
    if (plot.bossesBeaten === rulebook.bosses.length) {
      quest.emit({ type: 'victory', hides: 0, gold: 0, text: lastWord });
      // Replays have recorded one event here, so it recalls every decision.
      return quest.end('dawn', [hero.legacies.join(' ')].filter(Boolean));
    }
    const gold = hero.amountOf('hoard', kind.row.gold);
    hero.earn({ gold });
    quest.emit({ type: 'story', text: lastWord });
    const text = `${capitalised(this.name)} is beaten! You gain ${gold} ${rulebook.tale.gold}.`;
    quest.emit({ type: 'victory', hides: 0, gold, text });
    quest.leaveLoot((kind.row.drops ?? []).map(rulebook.items.get));
    quest.teach(rulebook.content.battle.experience.boss);
    return plot.isTold ? quest.converse('aftermath') : 'explore';
  }

  protected confront(quest: Adventure): NextPhase {
    // The gates are balanced to the last potion, so a scratch on the way must not decide one.
    quest.refresh('You stop to gather your strength');
    // It has grown with the hero since it took its place.
    const grown = Tyrant.awaiting(quest.hero, this.breed.kind, this.position, true);
    grown.discover();
    return quest.challenge(grown);
  }

  protected override connects(_target: Creature, luck: Luck): boolean {
    return luck.happens(this.chanceToHit());
  }
}

export function weaknessOf({ part, kit }: FoeKind): string {
  return part.weakness ?? (kit.length > 0 ? `Bring ${namedAll(kit)}.` : 'It shows no weakness.');
}

/** The foe of a save or a Frame, with the figures that it had then. */
export function foeFrom(record: FoeRecord, hero: Adventurer): Foe {
  const { maxHealth, usualAttack, speed, armour, health } = record;
  const kind = hero.rulebook.foes.get(record.kind);
  const breed = breedOf(kind, { health: maxHealth, attack: diceOf(usualAttack), speed, armour });
  return kind.rank > 0 ? new Tyrant(breed, hero.position, true, health) : new Beast(breed, hero, health);
}
