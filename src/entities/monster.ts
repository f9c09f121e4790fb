import type { Dice, Luck } from '../engine/dice.js';
import type { Point } from '../engine/grid.js';
import { Creature } from './creature.js';

/** A row of monster statistics. A game's own rows add what its rules need. */
export interface Breed {
  readonly name: string;
  readonly symbol: string;
  readonly health: number;
  readonly attack: Dice;
}

/** A creature whose nature is data: a new kind of monster is a new row, not a new class. */
export class Monster<B extends Breed = Breed> extends Creature {
  constructor(
    readonly breed: B,
    position: Point,
    health?: number,
  ) {
    super(position, breed.health, health);
  }

  override get name(): string {
    return this.breed.name;
  }

  override get symbol(): string {
    return this.breed.symbol;
  }

  /** How a sentence refers to it. */
  get title(): string {
    return `the ${this.name}`;
  }

  /** Whether a hero who doesn't beat it must leave its square. */
  get barsTheWay(): boolean {
    return false;
  }

  override strike(luck: Luck): number {
    return luck.roll(this.breed.attack);
  }
}
