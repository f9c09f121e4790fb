import type { Range } from '../../../../../engine/dice.js';
import { type Grid, type Point, samePoint, walkingDistance } from '../../../../../engine/grid.js';
import type { Rng } from '../../../../../engine/rng.js';

/** Finds squares for the sites of a world, one after another. */
export class SitePlacer {
  private readonly taken: Point[];

  constructor(
    private readonly land: Grid,
    taken: readonly Point[],
    private readonly rng: Rng,
  ) {
    this.taken = [...taken];
  }

  /** Sites don't touch, so there is a way round each. In a cramped land it comes as near to its wishes as it can. */
  site(from: Point, range: Range, spacing = 2): Point {
    // Looking at every square gives the same, but slows the start.
    const ideal = this.clearOfSites(this.land.ring(from, ...range), spacing);
    return ideal.length > 0 ? this.take(ideal) : this.pickFrom(this.land.points(), from, range, spacing);
  }

  /** The same, on a square that `suits` if any does. */
  siteAmong(suits: (square: Point) => boolean, from: Point, range: Range): Point {
    const squares = this.land.points();
    const suitable = squares.filter(
      (square) => suits(square) && !this.taken.some((other) => samePoint(other, square)),
    );
    return this.pickFrom(suitable.length > 0 ? suitable : squares, from, range, 2);
  }

  reserve(point: Point): void {
    this.taken.push(point);
  }

  private pickFrom(squares: readonly Point[], from: Point, range: Range, spacing: number): Point {
    const apart = this.nearestTo(squares, from, range, spacing);
    const vacant = apart.length > 0 ? apart : this.nearestTo(squares, from, range, 1);
    return this.take(vacant.length > 0 ? vacant : this.nearestTo(squares, from, range, 0));
  }

  private take(squares: readonly Point[]): Point {
    const point = this.rng.pick(squares);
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
    const strayOf = (square: Point) => {
      const steps = walkingDistance(square, from);
      return Math.max(0, nearest - steps, steps - farthest);
    };
    const apart = this.clearOfSites(squares, spacing);
    const least = Math.min(...apart.map(strayOf));
    return apart.filter((square) => strayOf(square) === least);
  }

  private clearOfSites(squares: readonly Point[], spacing: number): readonly Point[] {
    const { width, height } = this.land;
    // Comparing each square with each site gives the same, but slows the start.
    const isCrowded = new Uint8Array(width * height);
    for (const { x, y } of this.taken) {
      const [left, right] = [Math.max(0, x - spacing + 1), Math.min(width, x + spacing)];
      for (let row = Math.max(0, y - spacing + 1); row < y + spacing; row++)
        isCrowded.fill(1, row * width + left, row * width + right);
    }
    return squares.filter((square) => !isCrowded[this.land.indexOf(square)]);
  }
}
