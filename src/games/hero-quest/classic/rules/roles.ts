import type { Turn } from '../../../../engine/phase.js';
import type { Occupant } from '../../../../entities/board.js';
import type { Creature } from '../../../../entities/creature.js';
import type { Entity } from '../../../../entities/entity.js';
import type { Breed, Monster } from '../../../../entities/monster.js';
import type { EndingId, Hook } from '../content/terms.js';
import type { PhaseName, Place, QuestEvent, SceneId } from '../schema.js';
import type { Adventurer } from './hero.js';
import type { Plot } from './plot.js';
import type { FoeKind, Rulebook } from './rulebook.js';
import type { Ware } from './wares.js';

// What the quest and the things in it ask of each other, so that neither needs the other's classes.

export type NextPhase = PhaseName | 'over';

/** The quest, as it looks to whatever the hero meets. */
export interface Adventure extends Turn<QuestEvent> {
  readonly rulebook: Rulebook;
  readonly hero: Adventurer;
  readonly plot: Plot;
  readonly world: { readonly people: readonly Entity[]; readonly boss: Entity | undefined };
  /** Heals the hero for free, wholly unless `amount` is given, and says so if it was needed. */
  refresh(how: string, amount?: number): void;
  /** What a townsperson does for the hero before a word is said. */
  welcome(host: Entity): void;
  /** The same, from one who knows the whole land. */
  welcomeWithMap(host: Entity): void;
  teach(experience: number): void;
  adviseRest(): void;
  /** Leaves items on the hero's square, and hands over all that fits. */
  leaveLoot(items: readonly Ware[]): void;
  callNextBoss(): void;
  converse(scene: SceneId): NextPhase;
  challenge(boss: StandingFoe): NextPhase;
  end(ending: EndingId, recalled?: readonly string[]): NextPhase;
}

/** An entity that stays on its square, and answers when the hero steps there. */
export interface Site extends Occupant<Adventure, NextPhase> {
  /** Its entry in the view. */
  describe(): Place;
}

/** One foe's own figures, as they were rolled and scaled. */
export interface FoeBreed extends Breed<Hook> {
  readonly kind: FoeKind;
  readonly speed: number;
  readonly armour: number;
}

/** Whatever the hero is fighting. */
export interface Foe extends Monster<Hook, FoeBreed> {
  /** What the hero is told after losing to it with nothing missing. */
  readonly lesson: string;
  /** The goal while it is being fought, if it sets one. */
  readonly goal: string | undefined;
  chanceToHit(target: Creature): number;
  ambushes(hero: Adventurer): boolean;
  /** Why a bomb is no use against it. */
  immunityTo(bomb: Ware): string | undefined;
  priceOfRunning(rulebook: Rulebook): string;
  /** Pays the hero who has beaten it, and moves the story on. */
  yieldSpoils(quest: Adventure): NextPhase;
}

/** A foe that stands on the map. */
export interface StandingFoe extends Foe, Site {
  readonly hasMetHero: boolean;
}
