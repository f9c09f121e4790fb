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

/** What it costs to step onto a square, or undefined for one that can't be crossed. */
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
    const flow = this.flow(from, costOf);
    const goal = flow.find(isGoal);
    return goal && flow.routeTo(goal);
  }

  /** The cheapest walks from one square to all the others. */
  flow(from: Point, costOf: CostOf): Flow {
    return new Flow(this, from, costOf);
  }

  /** Joined up when first needed, so that a search has nothing to work out but its way. */
  get squares(): readonly Square[] {
    this.joined ??= this.join();
    return this.joined;
  }

  private join(): Square[] {
    const squares = this.points().map((point, index): Square => ({ index, point, neighbours: [] }));
    for (const { point, neighbours } of squares) {
      for (const direction of DIRECTIONS) {
        const next = step(point, direction);
        const neighbour = this.contains(next) && squares[this.indexOf(next)];
        if (neighbour) neighbours.push(neighbour);
      }
    }
    return squares;
  }
}

/** A square of a Grid, joined to those beside it in the order of DIRECTIONS. */
export interface Square {
  readonly index: number;
  readonly point: Point;
  readonly neighbours: Square[];
}

/**
 * The one search of a grid. It spreads from a square as water would, the cheapest way first (Dijkstra's
 * algorithm), and only as far as it must to answer each question. Of equal ways it takes the first in the
 * order of DIRECTIONS, and seeds depend on that.
 */
export class Flow {
  /** The squares that can be crossed, from the cheapest. It has spread from those before `next`. */
  private readonly queue: Square[] = [];
  private next = 0;
  /** For each square, by its index: the cost of the cheapest walk there, and the last square but one of it. */
  private readonly costs: number[];
  private readonly previous: (Square | undefined)[];

  constructor(
    private readonly grid: Grid,
    private readonly start: Point,
    private readonly costOf: CostOf,
  ) {
    this.costs = new Array(grid.squares.length);
    this.previous = new Array(grid.squares.length);
    const square = grid.squares[grid.indexOf(start)];
    if (square) this.enqueue(square, 0);
  }

  /** The first square that `isGoal` of those that it comes up against, whether or not it can cross them. */
  find(isGoal: (point: Point) => boolean): Point | undefined {
    for (let place = 0; place < this.next || this.spread(); place++) {
      const from = this.queue[place];
      for (const { index, point } of from?.neighbours ?? [])
        if (this.previous[index] === from && isGoal(point)) return point;
    }
    return undefined;
  }

  /** How many squares it can cross, counting the start, but no more than `most`. */
  count(most: number): number {
    while (this.queue.length < most && this.spread());
    return Math.min(most, this.queue.length);
  }

  /** Infinity if there is no way, or the square itself can't be crossed. */
  costTo(point: Point): number {
    const index = this.grid.indexOf(point);
    this.spreadTo(index);
    return this.costs[index] ?? Infinity;
  }

  /** The squares that are stepped on, or none if there is no way. The way to the start is a step off it and back. */
  pathTo(point: Point): Square[] {
    const path: Square[] = [];
    this.spreadTo(this.grid.indexOf(point));
    let square = this.grid.squares[this.grid.indexOf(point)];
    while (square && this.previous[square.index]) {
      path.push(square);
      square = this.previous[square.index];
      if (square === this.queue[0]) break;
    }
    return path.reverse();
  }

  /** The same way, as steps. */
  routeTo(point: Point): Direction[] {
    return this.pathTo(point).map((square, index, path) =>
      directionTo(square.point, path[index - 1]?.point ?? this.start),
    );
  }

  private spreadTo(index: number): void {
    while (this.previous[index] === undefined && this.spread());
  }

  /** Spreads from the cheapest square that is waiting. Returns false if none is. */
  private spread(): boolean {
    const { costs, previous, queue } = this;
    const from = queue[this.next];
    if (!from) return false;
    this.next++;
    for (const to of from.neighbours) {
      if (previous[to.index] !== undefined) continue;
      previous[to.index] = from;
      const toll = to === queue[0] ? undefined : this.costOf(to.point, to.index);
      if (toll !== undefined) this.enqueue(to, (costs[from.index] ?? 0) + toll);
    }
    return true;
  }

  /** A new square belongs at or near the end, so a sorted list is quicker here than a heap. */
  private enqueue(square: Square, cost: number): void {
    const { costs, queue } = this;
    let place = queue.length;
    for (; place > 0; place--) {
      const before = queue[place - 1];
      if (!before || (costs[before.index] ?? 0) <= cost) break;
      queue[place] = before;
    }
    queue[place] = square;
    costs[square.index] = cost;
  }
}

/** Of the one step that leads `to` a square `from` its neighbour. */
function directionTo(to: Point, from: Point): Direction {
  if (to.x === from.x) return to.y < from.y ? 'up' : 'down';
  return to.x < from.x ? 'left' : 'right';
}
