import type { Point } from '../engine/grid.js';
import type { Hero } from './hero.js';
import { type Breed, Monster } from './monster.js';

/** A monster with a name of its own, which bars the way until it is beaten in one go. */
export class Boss<Hook extends string = string, B extends Breed<Hook> = Breed<Hook>> extends Monster<
  Hook,
  B
> {
  override get title(): string {
    return this.name;
  }

  override get indefiniteTitle(): string {
    return this.name;
  }

  override turnAway(hero: Hero, wayBack: Point): void {
    hero.moveTo(wayBack);
    this.heal();
  }
}
