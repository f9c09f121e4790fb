import type { Range } from '../../../../engine/dice.js';
import { type Grid, type Point, samePoint, sightDistance, walkingDistance } from '../../../../engine/grid.js';
import type { Rng } from '../../../../engine/rng.js';

/** Finds squares for the sites of a world, one after another. */
export class Surveyor {
  private readonly squares: readonly Point[];
  private readonly taken: Point[];

  constructor(
    land: Grid,
    taken: readonly Point[],
    private readonly rng: Rng,
  ) {
    this.squares = land.points();
    this.taken = [...taken];
  }

  /** Sites don't touch, so there is a way round each. In a cramped land it comes as near to its wishes as it can. */
  site(from: Point, range: Range, spacing = 2): Point {
    return this.pickFrom(this.squares, from, range, spacing);
  }

  /** The same, on a square that `suits` if any does. */
  siteAmong(suits: (square: Point) => boolean, from: Point, range: Range): Point {
    const suitable = this.squares.filter(
      (square) => suits(square) && !this.taken.some((other) => samePoint(other, square)),
    );
    return this.pickFrom(suitable.length > 0 ? suitable : this.squares, from, range, 2);
  }

  reserve(point: Point): void {
    this.taken.push(point);
  }

  private pickFrom(squares: readonly Point[], from: Point, range: Range, spacing: number): Point {
    const apart = this.nearestTo(squares, from, range, spacing);
    const vacant = apart.length > 0 ? apart : this.nearestTo(squares, from, range, 1);
    const point = this.rng.pick(vacant.length > 0 ? vacant : this.nearestTo(squares, from, range, 0));
    this.reserve(point);
    return point;
  }

  /** Of the squares that are `spacing` from every site, those that stray least from the range. */
  private nearestTo(
    squares: readonly Point[],
    from: Point,
    [nearest, farthest]: Range,
    spacing: number,
  ): Point[] {
    let best: Point[] = [];
    let least = Infinity;
    for (const square of squares) {
      const steps = walkingDistance(square, from);
      const stray = Math.max(0, nearest - steps, steps - farthest);
      if (stray > least || this.taken.some((other) => sightDistance(other, square) < spacing)) continue;
      if (stray < least) [best, least] = [[], stray];
      best.push(square);
    }
    return best;
  }
}
