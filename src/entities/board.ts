import type { Point } from '../engine/grid.js';
import type { Entity } from './entity.js';

/** An entity that answers when the hero steps on its square, so that the code that walks knows none of them. */
export interface Occupant<Visit, Answer> extends Entity {
  meet(visit: Visit): Answer;
}

/** The entities that stand in a game's world, one to a square, in the order in which they came. */
export class Board<E extends Entity> implements Iterable<E> {
  private readonly bySquare = new Map<number, E>();

  constructor(entities: Iterable<E> = []) {
    for (const entity of entities) this.add(entity);
  }

  at(point: Point): E | undefined {
    return this.bySquare.get(keyOf(point));
  }

  add(entity: E): E {
    this.bySquare.set(keyOf(entity.position), entity);
    return entity;
  }

  remove(entity: E): void {
    if (this.at(entity.position) === entity) this.bySquare.delete(keyOf(entity.position));
  }

  /** Takes `entity` to another square. Unlike adding it anew, this keeps its place in the order. */
  move(entity: E & { moveTo(point: Point): void }, to: Point): void {
    const all = [...this];
    entity.moveTo(to);
    this.bySquare.clear();
    for (const each of all) this.add(each);
  }

  [Symbol.iterator](): Iterator<E> {
    return this.bySquare.values();
  }
}

/** Wider than any board. */
const ROW = 2 ** 14;

function keyOf({ x, y }: Point): number {
  return y * ROW + x;
}
