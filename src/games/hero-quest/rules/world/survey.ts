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
  site(from: Point, [nearest, farthest]: Range, spacing = 2): Point {
    const { squares, taken } = this;
    const apart = squares.filter((square) => taken.every((other) => sightDistance(other, square) >= spacing));
    const vacant =
      apart.length > 0 ? apart : squares.filter((square) => !taken.some((other) => samePoint(other, square)));
    const free = vacant.length > 0 ? vacant : squares;
    const stray = (square: Point) => {
      const steps = walkingDistance(square, from);
      return Math.max(0, nearest - steps, steps - farthest);
    };
    const least = Math.min(...free.map(stray));
    const point = this.rng.pick(free.filter((square) => stray(square) === least));
    taken.push(point);
    return point;
  }
}
