import type { Dice } from '../engine/dice.js';
import type { Point } from '../engine/grid.js';
import { withArticle } from '../engine/words.js';
import { type BlowHook, Creature } from './creature.js';
import type { Defence } from './defence.js';
import type { Effect, EffectSource } from './effect.js';
import type { Hero } from './hero.js';

/** What a kind of monster is like. A game's own breeds add what its rules need. */
export interface Breed<Hook extends string = string> {
  readonly name: string;
  readonly symbol: string;
  readonly health: number;
  readonly attack: Dice;
  readonly defence?: Defence;
  /** Its traits. */
  readonly effects?: readonly Effect<Hook | BlowHook>[];
}

function hasTraits<Hook extends string>(
  breed: Breed<Hook>,
): breed is Breed<Hook> & EffectSource<Hook | BlowHook> {
  return breed.effects !== undefined;
}

/** A creature whose nature is data: a new kind of monster is a new row, not a new class. */
export class Monster<
  Hook extends string = string,
  B extends Breed<Hook> = Breed<Hook>,
> extends Creature<Hook> {
  constructor(
    readonly breed: B,
    position: Point,
    health?: number,
  ) {
    super(position, breed.health, health);
    if (hasTraits(breed)) this.effects.add(breed);
  }

  override get name(): string {
    return this.breed.name;
  }

  override get symbol(): string {
    return this.breed.symbol;
  }

  override get title(): string {
    return `the ${this.name}`;
  }

  /** How a sentence first mentions it. */
  get indefiniteTitle(): string {
    return withArticle(this.name);
  }

  override get attackDice(): Dice {
    return this.breed.attack;
  }

  override get defence(): Defence {
    return this.breed.defence ?? super.defence;
  }

  /** Deals with a hero who met it and did not beat it. An ordinary monster lets them stay where they are. */
  turnAway(_hero: Hero, _wayBack: Point): void {}
}
