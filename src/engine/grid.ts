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

/** The whole number that it costs to step onto a square, or undefined for one that can't be crossed. */
export type CostOf = (point: Point, index: number) => number | undefined;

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

  /** The cheapest walk of one step or more to a square that `isGoal`, which need not be one that can be crossed. */
  route(from: Point, isGoal: (point: Point) => boolean, costOf: CostOf): Direction[] | undefined {
    const flow = this.flow(from, costOf, isGoal);
    return flow.goal && flow.routeTo(flow.goal);
  }

  /** The cheapest walks from one square to all the others, or only as far as the first that `isGoal`. */
  flow(from: Point, costOf: CostOf, isGoal?: (point: Point) => boolean): Flow {
    return new Flow(this, from, costOf, isGoal);
  }

  /** Joined up when first needed, so that a search has nothing to work out but its way. */
  get squares(): readonly Square[] {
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

/** A square, with the steps that lead off it. */
export interface Square {
  readonly index: number;
  readonly point: Point;
  readonly exits: { readonly direction: Direction; readonly to: Square }[];
}

/** The last step of the cheapest walk to a square, and the cost of that whole walk. */
interface Arrival {
  readonly from: Square;
  readonly direction: Direction;
  readonly cost: number;
}

/**
 * The one search of a grid. It spreads from a square as water would, the cheapest way first (Dijkstra's
 * algorithm). Of equal ways it takes the first in the order of DIRECTIONS, and seeds depend on that.
 */
export class Flow {
  /** The square that ended the search, if any did. */
  readonly goal: Point | undefined;
  /** The squares that it can cross, from the nearest, beginning with the start. */
  readonly reached: Point[] = [];
  private readonly arrivals: (Arrival | undefined)[];

  constructor(
    private readonly grid: Grid,
    private readonly start: Point,
    costOf: CostOf,
    isGoal?: (point: Point) => boolean,
  ) {
    this.arrivals = new Array(grid.squares.length);
    this.goal = this.spread(costOf, isGoal);
  }

  /** Infinity if there is no way, or the square itself can't be crossed. */
  costTo(point: Point): number {
    return samePoint(point, this.start) ? 0 : (this.arrivals[this.grid.indexOf(point)]?.cost ?? Infinity);
  }

  /** Empty if there is no way. The way to the start is a step off it and back. */
  routeTo(point: Point): Direction[] {
    const directions: Direction[] = [];
    let arrival = this.arrivals[this.grid.indexOf(point)];
    while (arrival) {
      directions.push(arrival.direction);
      arrival = samePoint(arrival.from.point, this.start) ? undefined : this.arrivals[arrival.from.index];
    }
    return directions.reverse();
  }

  private spread(costOf: CostOf, isGoal?: (point: Point) => boolean): Point | undefined {
    const { grid, arrivals } = this;
    const start = grid.squares[grid.indexOf(this.start)];
    // Costs are small whole numbers, so a list for each serves as the priority queue.
    const waiting: (Square[] | undefined)[] = start ? [[start]] : [];
    for (let spent = 0; spent < waiting.length; spent++) {
      for (const from of waiting[spent] ?? []) {
        this.reached.push(from.point);
        for (const { direction, to } of from.exits) {
          if (arrivals[to.index]) continue;
          const cost = spent + (costOf(to.point, to.index) ?? Infinity);
          arrivals[to.index] = { from, direction, cost };
          if (isGoal?.(to.point)) return to.point;
          if (cost === Infinity || to === start) continue;
          waiting[cost] ??= [];
          waiting[cost].push(to);
        }
      }
    }
    return undefined;
  }
}
