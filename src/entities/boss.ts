import { type Breed, Monster } from './monster.js';

/** A monster with a name of its own, which holds its ground until it is beaten. */
export class Boss<B extends Breed = Breed> extends Monster<B> {
  override get title(): string {
    return this.name;
  }

  override get barsTheWay(): boolean {
    return true;
  }
}
