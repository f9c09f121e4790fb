import { refuseIfAbstract } from '../engine/abstract.js';
import { type Point, samePoint } from '../engine/grid.js';

/** Anything that stands in a game's world: what it is, where it is, and whether the player knows. */
export abstract class Entity {
  private discovered = false;

  constructor(protected place: Point) {
    refuseIfAbstract(new.target === Entity, 'Entity');
  }

  abstract get name(): string;

  /** The character that stands for it on a map. */
  abstract get symbol(): string;

  get position(): Point {
    return this.place;
  }

  /** Whether it belongs on the player's map. */
  get isKnown(): boolean {
    return this.discovered;
  }

  isAt(point: Point): boolean {
    return samePoint(this.place, point);
  }

  /** Puts it on the player's map for good. */
  discover(): void {
    this.discovered = true;
  }
}
