import { Dice, type Range } from '../../../../engine/dice.js';
import { DIRECTIONS, type Grid, type Point, step } from '../../../../engine/grid.js';
import { stamp, symbolAt } from '../../../../engine/map.js';
import type { Rng } from '../../../../engine/rng.js';
import { FLOOR } from '../../shared/content/looks.js';
import type { FloorRow } from '../content/shape.js';
import { DOOR, WALL } from '../content/symbols.js';

/** A rectangle of floor, with the cell of the plan that it was dug in. */
export interface Room {
  readonly cell: Point;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** In reading order. */
  readonly squares: readonly Point[];
}

export type Pair = readonly [from: Room, to: Room];

export interface Passage {
  readonly squares: readonly Point[];
  /** Where it meets the rooms. */
  readonly mouths: readonly Point[];
}

/**
 * Digs a floor: a room in each cell of a plan, passages along a random tree of the cells, and a few
 * more for loops. The tree joins everything, and pillars never touch a wall or each other, so it stays joined.
 */
export class Digger {
  readonly rows: string[];
  readonly rooms: Room[] = [];

  constructor(
    protected readonly grid: Grid,
    private readonly plan: FloorRow,
    private readonly rng: Rng,
  ) {
    this.rows = Array.from({ length: grid.height }, () => WALL.repeat(grid.width));
  }

  dig(): this {
    const { cells } = this.plan;
    for (let y = 0; y < cells.down; y++)
      for (let x = 0; x < cells.across; x++) this.rooms.push(this.planRoom({ x, y }));
    const passages = this.pairsToJoin().map((pair) => this.planPassage(pair));
    for (const { squares } of [...this.rooms, ...passages])
      for (const square of squares) stamp(this.rows, square, FLOOR);
    for (const { mouths } of passages) for (const mouth of mouths) this.hangDoor(mouth);
    for (const room of this.rooms) this.raisePillars(room);
    this.spreadPatches();
    return this;
  }

  protected planRoom(cell: Point): Room {
    const [near, far] = [this.border(cell), this.border({ x: cell.x + 1, y: cell.y + 1 })];
    const [left, right] = this.span(near.x, far.x, this.plan.roomWidth);
    const [top, bottom] = this.span(near.y, far.y, this.plan.roomHeight);
    const squares = [];
    for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) squares.push({ x, y });
    return { cell, left, top, right, bottom, squares };
  }

  /** Those of neighbouring cells, in the order in which they are considered for a passage. */
  protected pairsOfRooms(): Pair[] {
    const pairs = this.rooms.flatMap((from) =>
      this.rooms
        .filter(({ cell }) => cell.x >= from.cell.x && cell.y >= from.cell.y)
        .filter(({ cell }) => cell.x + cell.y === from.cell.x + from.cell.y + 1)
        .map((to): Pair => [from, to]),
    );
    return this.rng.shuffled(pairs);
  }

  /** Straight where the rooms overlap, and otherwise with a jog along the border. */
  protected planPassage([from, to]: Pair): Passage {
    const border = this.border(to.cell);
    const isAcross = from.cell.y === to.cell.y;
    const [a, b] = isAcross
      ? this.lanes([from.top, from.bottom], [to.top, to.bottom])
      : this.lanes([from.left, from.right], [to.left, to.right]);
    const at = (along: number, lane: number) => (isAcross ? { x: along, y: lane } : { x: lane, y: along });
    const [start, bend, end] = isAcross
      ? [from.right + 1, border.x, to.left - 1]
      : [from.bottom + 1, border.y, to.top - 1];
    const squares = [];
    for (let along = start; along <= end; along++) squares.push(at(along, along < bend ? a : b));
    for (let lane = Math.min(a, b); lane <= Math.max(a, b); lane++) squares.push(at(bend, lane));
    return { squares, mouths: end - start > 1 ? [at(start, a), at(end, b)] : [at(start, a)] };
  }

  /** The wall between two cells, across and down. */
  private border(cell: Point): Point {
    const { width, height } = this.grid;
    const { across, down } = this.plan.cells;
    return { x: Math.round((cell.x * (width - 1)) / across), y: Math.round((cell.y * (height - 1)) / down) };
  }

  private span(near: number, far: number, size: Range): Range {
    const length = Math.min(far - near - 1, this.roll(...size));
    const start = this.roll(near + 1, far - length);
    return [start, start + length - 1];
  }

  private pairsToJoin(): Pair[] {
    const groups = new Map(this.rooms.map((room) => [room, [room]]));
    let loops = this.plan.loops;
    return this.pairsOfRooms().filter(([from, to]) => {
      if (groups.get(from) === groups.get(to)) return loops-- > 0;
      const joined = [from, to].flatMap((room) => groups.get(room) ?? []);
      for (const room of joined) groups.set(room, joined);
      return true;
    });
  }

  private lanes(first: Range, second: Range): Range {
    const [low, high] = [Math.max(first[0], second[0]), Math.min(first[1], second[1])];
    if (low > high) return [this.roll(...first), this.roll(...second)];
    const lane = this.roll(low, high);
    return [lane, lane];
  }

  private hangDoor(mouth: Point): void {
    const [up, left, down, right] = DIRECTIONS.map((way) => symbolAt(this.rows, step(mouth, way)) === WALL);
    const isFramed = up === down && left === right && up !== left;
    if (isFramed && this.rng.happens(this.plan.doorChance)) stamp(this.rows, mouth, DOOR);
  }

  private raisePillars({ left, top, right, bottom }: Room): void {
    const { pillar } = this.plan;
    if (!pillar) return;
    for (let y = top + 1; y < bottom; y += 2)
      for (let x = left + 1; x < right; x += 2) stamp(this.rows, { x, y }, pillar);
  }

  private spreadPatches(): void {
    const { patches } = this.plan;
    if (!patches) return;
    const rooms = this.rng.shuffled(this.rooms);
    for (let count = 0; count < patches.count; count++) {
      const room = rooms[count % rooms.length];
      let edge = room ? [this.rng.pick(room.squares)] : [];
      for (let size = 0; size < patches.size; size++) {
        edge = edge.filter((square) => symbolAt(this.rows, square) === FLOOR);
        if (edge.length === 0) break;
        const square = this.rng.pick(edge);
        stamp(this.rows, square, patches.terrain);
        edge.push(...DIRECTIONS.map((way) => step(square, way)));
      }
    }
  }

  private roll(low: number, high: number): number {
    return this.rng.roll(new Dice(low, high));
  }
}
