/** `x` counts from 0 at the left, and `y` from 0 at the top. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const DIRECTIONS = ['up', 'left', 'down', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

const OFFSETS: Record<Direction, Point> = {
  up: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  down: { x: 0, y: 1 },
  right: { x: 1, y: 0 },
};

export function isDirection(id: string): id is Direction {
  return Object.hasOwn(OFFSETS, id);
}

export function step(from: Point, direction: Direction): Point {
  const offset = OFFSETS[direction];
  return { x: from.x + offset.x, y: from.y + offset.y };
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Steps on foot, with nothing in the way. */
export function walkingDistance(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** Squares apart when a diagonal counts as one. */
export function sightDistance(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/** The way to a place in the words of the moves, such as "3 right and 2 up". */
export function describeWay(from: Point, to: Point): string {
  const legs = [];
  if (to.x !== from.x) legs.push(`${Math.abs(to.x - from.x)} ${to.x > from.x ? 'right' : 'left'}`);
  if (to.y !== from.y) legs.push(`${Math.abs(to.y - from.y)} ${to.y > from.y ? 'down' : 'up'}`);
  return legs.join(' and ') || 'here';
}

/** A rectangle of squares. */
export class Grid {
  constructor(
    readonly width: number,
    readonly height: number,
  ) {}

  contains({ x, y }: Point): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  /** A square's place in reading order. */
  indexOf({ x, y }: Point): number {
    return y * this.width + x;
  }

  /** Every square, in reading order. */
  points(): Point[] {
    return Array.from({ length: this.width * this.height }, (_, index) => ({
      x: index % this.width,
      y: Math.floor(index / this.width),
    }));
  }

  /**
   * The cheapest walk of one step or more to a square that `isGoal`. `costOf` gives the whole number
   * that it costs to cross a square on the way, or undefined for one that can't be crossed.
   */
  route(
    from: Point,
    isGoal: (point: Point) => boolean,
    costOf: (point: Point) => number | undefined,
  ): Direction[] | undefined {
    const reached = new Uint8Array(this.width * this.height);
    const trailsByCost: (Trail[] | undefined)[] = [[{ point: from }]];
    for (let cost = 0; cost < trailsByCost.length; cost++) {
      for (const trail of trailsByCost[cost] ?? []) {
        for (const direction of DIRECTIONS) {
          const point = step(trail.point, direction);
          if (!this.contains(point) || reached[this.indexOf(point)]) continue;
          reached[this.indexOf(point)] = 1;
          const longer = { point, last: { direction, trail } };
          if (isGoal(point)) return directionsOf(longer);
          const toll = costOf(point);
          if (toll === undefined) continue;
          trailsByCost[cost + toll] ??= [];
          trailsByCost[cost + toll]?.push(longer);
        }
      }
    }
    return undefined;
  }
}

interface Trail {
  readonly point: Point;
  readonly last?: { readonly direction: Direction; readonly trail: Trail };
}

function directionsOf(trail: Trail): Direction[] {
  const directions: Direction[] = [];
  for (let { last } = trail; last; last = last.trail.last) directions.push(last.direction);
  return directions.reverse();
}
