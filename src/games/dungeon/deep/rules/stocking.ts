import { required } from '../../../../engine/errors.js';
import { type Point, walkingDistance } from '../../../../engine/grid.js';
import { symbolAt } from '../../../../engine/map.js';
import type { Rng } from '../../../../engine/rng.js';
import { FLOOR } from '../../shared/content/looks.js';
import type { FloorId, FoeState, ThingState } from '../schema.js';
import type { Digger, Room } from './digging.js';
import type { FloorLayout, Recruiter } from './drawn-floor.js';
import { foeAtRest } from './foe.js';
import { Ground } from './ground.js';
import type { DeepDungeonRulebook } from './rulebook.js';

/** No Octopod starts within this many steps of the player. */
const BREATHING_SPACE = 9;

/** Each floor is crossed the other way, as if it lay under the last. */
export function isCrossedRightwards(floor: number): boolean {
  return floor % 2 === 1;
}

/** Puts the player at one side of a floor, the way on at the other, and everything else between. */
export class Stocker {
  private readonly taken = new Set<number>();

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly floor: FloorId,
    private readonly dug: Digger,
    private readonly recruits: Recruiter,
    private readonly rng: Rng,
  ) {}

  stock(): FloorLayout {
    const { rulebook, rng, floor, dug } = this;
    const sides = [0, rulebook.floor(floor).cells.across - 1].map((x) =>
      rng.pick(dug.rooms.filter(({ cell }) => cell.x === x)),
    );
    const [first, last] = isCrossedRightwards(floor.floor) ? sides : sides.toReversed();
    const player = this.squareIn(first);
    const isForked = rulebook.floor(floor).stairs === 2 && !rulebook.isLastFloor(floor.floor);
    const rooms = isForked && first && last ? [last, this.roomApartFrom(first, last)] : [last];
    const exits = rooms.map((room) => this.squareIn(room, (square) => !this.isBesideOpening(square, room)));
    return this.stockBetween(first, player, exits);
  }

  /** `player` stands in the `first` room, which is left empty. */
  stockBetween(first: Room | undefined, player: Point, exits: readonly Point[]): FloorLayout {
    const { rulebook, rng, floor, dug } = this;
    const plan = rulebook.floor(floor);
    const rooms = rng.shuffled(dug.rooms.filter((room) => room !== first));
    let dealt = 0;
    const nextSquare = () => this.squareIn(rooms[dealt++ % rooms.length]);
    const farFromPlayer = (square: Point) => walkingDistance(square, player) > BREATHING_SPACE;
    const kinds = rng.shuffled(Object.keys(rulebook.content.kinds));
    const wilds = plan.families.flatMap((size, index) =>
      Array<string>(size).fill(required(kinds[index % kinds.length], 'kind')),
    );
    const treasures: ThingState[] = [
      {
        type: 'casket',
        ...this.squareIn(
          undefined,
          (square) =>
            farFromPlayer(square) && exits.every((exit) => walkingDistance(square, exit) > BREATHING_SPACE),
        ),
      },
      ...plan.supplies.map((supply): ThingState => ({ type: 'supply', ...nextSquare(), supply })),
    ];
    const things: ThingState[] = [
      ...treasures,
      ...this.recruits(wilds).map(
        ({ kind, name, quirk }): ThingState => ({ type: 'wild', ...nextSquare(), kind, name, quirk }),
      ),
    ];
    const guarded = treasures.filter(farFromPlayer);
    const foes = plan.octopods.map((breed) => this.octopod(breed, farFromPlayer, guarded));
    const { count = 0, from = [] } = plan.dilemmas ?? {};
    for (const dilemma of rng.shuffled(from).slice(0, count)) {
      const room = rooms[dealt++ % rooms.length];
      things.push({
        type: 'dilemma',
        ...this.squareIn(room, (square) => !this.isBesideOpening(square, room)),
        dilemma,
      });
    }
    return { player, ground: dug.rows, things, foes, exits };
  }

  /** For a second stair: as far across from the `first` room as may be, and then as far from the `last`. */
  private roomApartFrom(first: Room, last: Room): Room {
    const across = ({ cell }: Room) => Math.abs(cell.x - first.cell.x);
    const apart = ({ cell }: Room) => walkingDistance(cell, last.cell);
    const others = this.dug.rooms.filter((room) => room !== first && room !== last);
    return others.sort((a, b) => across(b) - across(a) || apart(b) - apart(a))[0] ?? last;
  }

  /** A sleeper takes the next of the treasures that are still to be `guarded`. */
  private octopod(breed: string, isFar: (square: Point) => boolean, guarded: Point[]): FoeState {
    const { idles, keepsTo } = this.rulebook.breed(breed).habit;
    const treasure = idles === 'sleeping' ? guarded.shift() : undefined;
    const suits = treasure
      ? (square: Point) => walkingDistance(square, treasure) === 1
      : (square: Point) => isFar(square) && (idles !== 'marching' || this.hasRoomToMarch(square));
    return foeAtRest(
      breed,
      this.squareIn(undefined, suits, keepsTo),
      this.rng.pick(['left', 'right'] as const),
    );
  }

  private hasRoomToMarch({ x, y }: Point): boolean {
    return [-2, -1, 1, 2].every((by) => this.isOpen({ x: x + by, y }));
  }

  private isOpen(point: Point): boolean {
    return new Ground(this.rulebook, this.dug.rows).isOpen(point);
  }

  /** Whether someone standing here for good could bar a way into the room. */
  private isBesideOpening(square: Point, room: Room | undefined): boolean {
    if (!room) return false;
    const { left, top, right, bottom } = room;
    const rim = [
      ...(square.x === left ? [{ x: left - 1, y: square.y }] : []),
      ...(square.x === right ? [{ x: right + 1, y: square.y }] : []),
      ...(square.y === top ? [{ x: square.x, y: top - 1 }] : []),
      ...(square.y === bottom ? [{ x: square.x, y: bottom + 1 }] : []),
    ];
    return rim.some((point) => this.isOpen(point));
  }

  /** Takes a free square of `room`, or of any room. If none is as wished, it settles for less. */
  private squareIn(
    room: Room | undefined,
    suits: (square: Point) => boolean = () => true,
    terrain = FLOOR,
  ): Point {
    const { grid } = this.rulebook;
    const free = (rooms: readonly Room[], symbol: string) =>
      rooms.flatMap(({ squares }) =>
        squares.filter(
          (square) => symbolAt(this.dug.rows, square) === symbol && !this.taken.has(grid.indexOf(square)),
        ),
      );
    const wishes = [
      () => free(room ? [room] : this.dug.rooms, terrain).filter(suits),
      () => free(this.dug.rooms, terrain).filter(suits),
      () => free(this.dug.rooms, terrain),
      () => free(this.dug.rooms, FLOOR),
      () => free(this.dug.rooms, this.rulebook.floor(this.floor).patches?.terrain ?? FLOOR),
    ];
    const square = this.rng.pick(wishes.reduce<Point[]>((met, wish) => (met.length > 0 ? met : wish()), []));
    this.taken.add(grid.indexOf(square));
    return square;
  }
}
