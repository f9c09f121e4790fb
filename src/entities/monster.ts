import type { Dice } from '../engine/dice.js';
import type { Point } from '../engine/grid.js';
import { quoted, withArticle } from '../engine/words.js';
import { type BlowHook, Creature, isAmount } from './creature.js';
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

/** A user's game is run without its types being checked. Searches make many monsters, so these tests are plain ones. */
function needOf({ name, symbol, health, attack, defence, effects }: Breed): string | undefined {
  if (typeof name !== 'string') return "a name, such as name: 'Rat'";
  if (typeof symbol !== 'string') return "a symbol, such as symbol: 'r'";
  if (!isAmount(health)) return 'a number for its health, such as health: 8';
  if (typeof attack?.low !== 'number') return 'dice for its attack, such as attack: new Dice(1, 4)';
  if (defence !== undefined && typeof defence?.resist !== 'function')
    return 'a defence such as armour(2) or PARRY, or none';
  if (effects !== undefined && !Array.isArray(effects)) return 'its effects in a list, or none';
  return undefined;
}

function validBreed<B extends Breed>(breed: B): B {
  if (typeof breed !== 'object' || breed === null)
    throw new TypeError(
      `A monster is made from a breed, { name, symbol, health, attack }, and this is ${breed}`,
    );
  const need = needOf(breed);
  if (need === undefined) return breed;
  const which = typeof breed.name === 'string' ? `The breed ${quoted(breed.name)}` : 'A breed';
  throw new TypeError(`${which} needs ${need}. Its keys are: ${Object.keys(breed).join(', ')}`);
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
    super(position, validBreed(breed).health, health);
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
