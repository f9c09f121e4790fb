import type { Turn } from '../../../../engine/phase.js';
import type { Occupant } from '../../../../entities/board.js';
import type { Entity } from '../../../../entities/entity.js';
import type { Breed, Monster } from '../../../../entities/monster.js';
import type { EndingId } from '../content/terms.js';
import type { PhaseName, Place, QuestEvent, SceneId } from '../schema.js';
import type { Adventurer } from './hero.js';
import type { Plot } from './plot.js';
import type { FoeKind, QuestRulebook } from './rulebook.js';
import type { Ware } from './wares.js';

// What the quest and the things in it ask of each other, so that neither needs the other's classes.

export type NextPhase = PhaseName | 'over';

/** The quest, as it looks to whatever the hero meets. */
export interface Adventure extends Turn<QuestEvent> {
  readonly rulebook: QuestRulebook;
  readonly hero: Adventurer;
  readonly plot: Plot;
  readonly world: { readonly people: readonly Entity[]; readonly boss: Entity | undefined };
  /** Heals the hero for free, wholly unless `amount` is given, and says so if it was needed. */
  healHero(how: string, amount?: number): void;
  /** What a townsperson does for the hero before a word is said. */
  welcome(host: Entity): void;
  /** The same, from one who knows the whole land. */
  welcomeWithMap(host: Entity): void;
  gainExperience(experience: number): void;

  /** Leaves items on the hero's square, and hands over all that fits. */
  leaveLoot(items: readonly Ware[]): void;
  placeNextBoss(): void;
  startTalk(scene: SceneId): NextPhase;
  /** Brings the hero face to face with the boss of this kind, as strong as it has grown by now. */
  challenge(boss: string): NextPhase;
  end(ending: EndingId): NextPhase;
}

/** An entity that stays on its square, and answers when the hero steps there. */
export interface Site extends Occupant<Adventure, NextPhase> {
  /** Its entry in the view. */
  describe(): Place;
}

/** One foe's own figures, as they were rolled and scaled. */
export interface FoeBreed<Kind extends FoeKind = FoeKind> extends Breed {
  readonly kind: Kind;
}

/** Whatever the hero is fighting. */
export interface Foe<B extends FoeBreed = FoeBreed> extends Monster<string, B> {
  /** The goal while it is being fought. `usual` is what the goal would be otherwise. */
  goalInBattle(usual: string): string;
}
