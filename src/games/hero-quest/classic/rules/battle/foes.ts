import { type Dice, type Luck, pickFrom } from '../../../../../engine/dice.js';
import type { Point } from '../../../../../engine/grid.js';
import { pluralOf } from '../../../../../engine/words.js';
import type { Creature } from '../../../../../entities/creature.js';
import { armour as armourOf } from '../../../../../entities/defence.js';
import { Monster } from '../../../../../entities/monster.js';
import { QuestBoss, rewardForMonsters } from '../../../shared/rules/foes.js';
import type { Adventure, Foe, FoeBreed, NextPhase } from '../../../shared/rules/roles.js';
import { diceOf, isBoss } from '../../../shared/rules/rulebook.js';
import type { Ware } from '../../../shared/rules/wares.js';
import { HOOKS } from '../../content/hooks.js';
import type { FoeRecord } from '../../schema.js';
import type { ClassicAdventurer } from '../hero.js';
import type { ClassicFoeKind, ClassicQuestRulebook } from '../rulebook.js';

export interface ClassicBreed extends FoeBreed<ClassicFoeKind> {
  readonly speed: number;
  readonly armour: number;
}

/** The quest, as it looks to a classic foe. */
interface ClassicAdventure extends Adventure {
  /** Tells a badly hurt hero, once, where healing is free. */
  adviseRest(): void;
}

/** What a battle asks of whatever the hero is fighting. */
export interface ClassicFoe extends Foe<ClassicBreed> {
  /** What the hero is told after losing to it with nothing missing. */
  readonly lesson: string;
  chanceToHit(target: Creature): number;
  ambushes(hero: ClassicAdventurer): boolean;
  /** Why a bomb is no use against it. */
  immunityTo(bomb: Ware): string | undefined;
  priceOfRunning(rulebook: ClassicQuestRulebook): string;
  rewardHero(quest: ClassicAdventure): NextPhase;
}

interface Figures {
  readonly health: number;
  readonly attack: Dice;
  readonly speed: number;
  readonly armour: number;
}

function breedOf(kind: ClassicFoeKind, { health, attack, speed, armour }: Figures): ClassicBreed {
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
function growthBehind({ rulebook, level }: ClassicAdventurer): { strength: number; speed: number } {
  const { strength, speed } = rulebook.content.battle.growth;
  return { strength: Math.floor(strength * (level - 1)), speed: Math.floor(speed * (level - 1)) };
}

/** An ordinary monster, which comes out of nowhere and is gone when the fight ends. */
export class ClassicQuestMonster extends Monster<string, ClassicBreed> implements ClassicFoe {
  readonly lesson = 'You were too hurt for this fight. Any townsperson heals you for free.';
  private readonly accuracy: number;

  constructor(breed: ClassicBreed, hero: ClassicAdventurer, health?: number) {
    super(breed, hero.position, health);
    this.accuracy = hero.rulebook.content.battle.accuracy;
  }

  /** Rolls, in this order, its kind, health, temper and speed. Undefined if none is met at the hero's level. */
  static rolledFor(hero: ClassicAdventurer, luck: Luck): ClassicQuestMonster | undefined {
    const { rulebook, level } = hero;
    const kinds = rulebook.monstersAt(level);
    if (kinds.length === 0) return undefined;
    const kind = pickFrom(kinds, luck, "a monster's kind");
    const { row } = kind;
    const growth = growthBehind(hero);
    const health = luck.roll(diceOf(row.health), "a monster's health") + growth.strength;
    const temper = luck.roll(diceOf(rulebook.content.battle.temper), "a monster's temper");
    const attack = diceOf(row.attack).plus(temper + Math.floor(growth.strength / 2));
    const speed = luck.roll(diceOf(row.speed), "a monster's speed") + growth.speed;
    return new ClassicQuestMonster(breedOf(kind, { health, attack, speed, armour: row.armour ?? 0 }), hero);
  }

  chanceToHit(target: Creature): number {
    return HOOKS.read(
      'chance-to-be-hit',
      target.effects,
      HOOKS.read('accuracy', target.effects, this.accuracy),
    );
  }

  ambushes(hero: ClassicAdventurer): boolean {
    return HOOKS.read('speed', this.effects) > hero.speed;
  }

  immunityTo(): undefined {
    return undefined;
  }

  priceOfRunning({ tale }: ClassicQuestRulebook): string {
    return `no ${pluralOf(tale.hide)}`;
  }

  goalInBattle(usual: string): string {
    return usual;
  }

  rewardHero(quest: ClassicAdventure): NextPhase {
    const next = rewardForMonsters([this], quest);
    quest.adviseRest();
    return next;
  }

  protected override connects(target: Creature, luck: Luck): boolean {
    return luck.happens(this.chanceToHit(target), "a monster's blow landing");
  }
}

/** A boss that grows with the hero, never misses, and shrugs off bombs. */
export class ClassicQuestBoss extends QuestBoss<ClassicBreed> implements ClassicFoe {
  readonly lesson = 'You had all you needed. Heal only when the next blow could kill you.';

  static grownFor(hero: ClassicAdventurer, kind: ClassicFoeKind, lair: Point): ClassicQuestBoss {
    const { health, healthPerLevel = 0, attack, speed, armour = 0 } = kind.row;
    const growth = growthBehind(hero);
    const figures = {
      health: Math.round(diceOf(health).mean) + healthPerLevel * growth.strength,
      attack: diceOf(attack),
      speed: Math.round(diceOf(speed).mean) + growth.speed,
      armour: armour > 0 ? armour + growth.strength : 0,
    };
    return new ClassicQuestBoss(breedOf(kind, figures), lair);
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

  protected override connects(_target: Creature, luck: Luck): boolean {
    return luck.happens(this.chanceToHit(), "a boss's blow landing");
  }
}

/** The foe of a save or a Frame, with the figures that it had then. */
export function foeFrom(record: FoeRecord, hero: ClassicAdventurer): ClassicFoe {
  const { maxHealth, usualAttack, speed, armour, health } = record;
  const kind = hero.rulebook.foes.get(record.kind);
  const breed = breedOf(kind, { health: maxHealth, attack: diceOf(usualAttack), speed, armour });
  return isBoss(kind)
    ? new ClassicQuestBoss(breed, hero.position, health)
    : new ClassicQuestMonster(breed, hero, health);
}
