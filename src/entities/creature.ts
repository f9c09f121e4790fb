import type { Luck } from '../engine/dice.js';
import type { Point } from '../engine/grid.js';
import { Entity } from './entity.js';

/** An entity that can fight, be hurt and recover. */
export abstract class Creature extends Entity {
  private remaining: number;

  protected constructor(
    position: Point,
    readonly maxHealth: number,
    health = maxHealth,
  ) {
    super(position);
    this.remaining = health;
  }

  get health(): number {
    return this.remaining;
  }

  get isAlive(): boolean {
    return this.remaining > 0;
  }

  /** Rolls the strength of one blow. Each game's rules say what that strength does. */
  abstract strike(luck: Luck): number;

  /** Returns the health lost. */
  wound(amount: number): number {
    const lost = Math.min(amount, this.remaining);
    this.remaining -= lost;
    return lost;
  }

  /** Restores full health, and returns the health gained. */
  heal(): number;
  /** Restores up to `amount`, and returns the health gained. */
  heal(amount: number): number;
  heal(amount = this.maxHealth): number {
    const gained = Math.min(amount, this.maxHealth - this.remaining);
    this.remaining += gained;
    return gained;
  }
}
