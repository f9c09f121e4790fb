import { refuseIfAbstract } from '../engine/abstract.js';
import type { Point } from '../engine/grid.js';
import { Creature } from './creature.js';

/** The creature that the player moves. Each game has its own kind. */
export abstract class Hero<Hook extends string = string> extends Creature<Hook> {
  constructor(
    private readonly givenName: string,
    position: Point,
    maxHealth: number,
    health?: number,
  ) {
    refuseIfAbstract(new.target === Hero, 'Hero');
    super(position, maxHealth, health);
  }

  override get name(): string {
    return this.givenName;
  }

  override get symbol(): string {
    return '@';
  }

  override get title(): string {
    return 'you';
  }

  moveTo(point: Point): void {
    this.place = point;
  }
}
