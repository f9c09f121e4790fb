import { Dice } from '../../../engine/dice.js';
import { withArticle } from '../../../engine/words.js';
import { Boss } from '../../../entities/boss.js';
import { type Breed, Monster } from '../../../entities/monster.js';
import type { Adventurer } from '../adventurer.js';
import { BOSSES, type BossId, type FoeId } from '../ids.js';
import { BEAST_TABLE, BOSS_TABLE, type Habits } from './bestiary.js';

/** One foe's own figures, as they were rolled and scaled. */
interface FoeBreed extends Breed {
  readonly kind: FoeId;
  readonly speed: number;
  readonly armour: number;
  readonly habits: Habits;
}

/** What a battle asks of whatever the hero is fighting. */
export interface Foe extends Monster<string, FoeBreed> {
  readonly fearsBombs: boolean;
  /** Whether it is still there, healed, for a hero who ran. */
  readonly recoversWhenLeft: boolean;
  /** How a sentence first mentions it. */
  readonly indefiniteTitle: string;
  chanceToHit(hero: Adventurer): number;
  ambushes(hero: Adventurer): boolean;
}

export const BEAST_ACCURACY = { alone: 0.75, distracted: 0.55 };

/** An ordinary monster. */
class Beast extends Monster<string, FoeBreed> implements Foe {
  readonly fearsBombs = true;
  readonly recoversWhenLeft = false;

  override get indefiniteTitle(): string {
    return withArticle(this.name);
  }

  chanceToHit(hero: Adventurer): number {
    return hero.companion ? BEAST_ACCURACY.distracted : BEAST_ACCURACY.alone;
  }

  ambushes(hero: Adventurer): boolean {
    return this.breed.speed > hero.prowess.speed;
  }
}

class Tyrant extends Boss<string, FoeBreed> implements Foe {
  readonly fearsBombs = false;
  readonly recoversWhenLeft = true;

  override get indefiniteTitle(): string {
    return this.title;
  }

  chanceToHit(): number {
    return 1;
  }

  ambushes(): boolean {
    return false;
  }
}

export function isBoss(kind: FoeId): kind is BossId {
  return kind in BOSS_TABLE;
}

/** A boss's number, or 0 for an ordinary monster. */
export function rankOf(kind: FoeId): number {
  return isBoss(kind) ? BOSSES.indexOf(kind) + 1 : 0;
}

export function habitsOf(kind: FoeId): Habits {
  return isBoss(kind) ? BOSS_TABLE[kind] : BEAST_TABLE[kind];
}

export interface FoeRecord {
  readonly kind: FoeId;
  readonly name: string;
  readonly health: number;
  readonly maxHealth: number;
  readonly usualAttack: readonly [number, number];
  readonly speed: number;
  readonly armour: number;
}

export function foeFrom(record: FoeRecord, hero: Adventurer): Foe {
  const { kind, name, speed, armour, maxHealth } = record;
  const habits = habitsOf(kind);
  const attack = new Dice(...record.usualAttack);
  const breed = {
    kind,
    name,
    symbol: String(rankOf(kind)),
    health: maxHealth,
    attack,
    speed,
    armour,
    habits,
    effects: [],
  };
  return new (isBoss(kind) ? Tyrant : Beast)(breed, hero.position, record.health);
}
