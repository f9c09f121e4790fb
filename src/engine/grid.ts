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
  return DIRECTIONS.some((direction) => direction === id);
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
  private listed: readonly Point[] | undefined;
  private joined: readonly Square[] | undefined;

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
    this.listed ??= Array.from({ length: this.width * this.height }, (_, index) => ({
      x: index % this.width,
      y: Math.floor(index / this.width),
    }));
    return [...this.listed];
  }

  /** The squares from `nearest` to `farthest` steps away, in reading order. */
  ring(centre: Point, nearest: number, farthest: number): Point[] {
    const points = [];
    for (let y = Math.max(0, centre.y - farthest); y < this.height; y++) {
      const down = Math.abs(y - centre.y);
      const last = Math.min(this.width - 1, centre.x + farthest - down);
      for (let x = Math.max(0, centre.x - farthest + down); x <= last; x++)
        if (Math.abs(x - centre.x) + down >= nearest) points.push({ x, y });
    }
    return points;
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
    const start = this.squares[this.indexOf(from)];
    const reached = new Array<true>(this.squares.length);
    const trailsByCost: (Trail[] | undefined)[] = start
      ? [[{ end: start, last: undefined, before: undefined }]]
      : [];
    for (let cost = 0; cost < trailsByCost.length; cost++) {
      for (const before of trailsByCost[cost] ?? NO_TRAILS) {
        for (const { direction: last, to: end } of before.end.exits) {
          if (reached[end.index]) continue;
          reached[end.index] = true;
          if (isGoal(end.point)) return directionsOf({ end, last, before });
          const toll = costOf(end.point);
          if (toll === undefined) continue;
          trailsByCost[cost + toll] ??= [];
          trailsByCost[cost + toll]?.push({ end, last, before });
        }
      }
    }
    return undefined;
  }

  /** Joined up when first needed, so that a search has nothing to work out but its way. */
  private get squares(): readonly Square[] {
    this.joined ??= this.join();
    return this.joined;
  }

  private join(): Square[] {
    const squares = this.points().map((point, index): Square => ({ index, point, exits: [] }));
    for (const { point, exits } of squares) {
      for (const direction of DIRECTIONS) {
        const next = step(point, direction);
        const to = this.contains(next) && squares[this.indexOf(next)];
        if (to) exits.push({ direction, to });
      }
    }
    return squares;
  }
}

interface Square {
  readonly index: number;
  readonly point: Point;
  readonly exits: { readonly direction: Direction; readonly to: Square }[];
}

interface Trail {
  readonly end: Square;
  readonly last: Direction | undefined;
  readonly before: Trail | undefined;
}

const NO_TRAILS: readonly Trail[] = [];

function directionsOf(trail: Trail): Direction[] {
  const directions: Direction[] = [];
  for (let rest: Trail | undefined = trail; rest?.last; rest = rest.before) directions.push(rest.last);
  return directions.reverse();
}
