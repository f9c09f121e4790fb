import { Dice } from '../../../../engine/dice.js';
import { totalOf } from '../../../../engine/frame.js';
import { type Point, samePoint, sightDistance } from '../../../../engine/grid.js';
import { squaresWith, symbolAt, UNSEEN } from '../../../../engine/map.js';
import type { Rng } from '../../../../engine/rng.js';
import { FLOOR, START } from '../../shared/content/looks.js';
import type { HostileRow, ScatteredRow } from '../content/shape.js';
import { type DungeonFrame, type DungeonState, type DungeonView, exitSquare } from '../schema.js';
import type { DungeonRulebook } from './rulebook.js';
import { monsterAt } from './setup.js';

type Placed = DungeonState['room']['monsters'][number];
type Kind = readonly [id: string, row: ScatteredRow];

/** Deals a room that fits a Frame. Of all the rooms that do, each is as likely as the next. */
export class ImaginedRoom {
  private readonly view: DungeonView;

  constructor(
    private readonly rulebook: DungeonRulebook,
    private readonly frame: DungeonFrame,
    private readonly rng: Rng,
  ) {
    this.view = frame.view;
  }

  deal(): DungeonState {
    const { content } = this.rulebook;
    const { map, player, foe, waiting, collection, evolved } = this.view;
    const exitRow = this.view.exitRow ?? this.exitRow();
    const exit = exitSquare(content, exitRow);
    const isAtExit = samePoint(player, exit);
    const met = foe && !isAtExit ? [...waiting, { ...foe, x: player.x, y: player.y }] : waiting;
    const isVisited = (square: Point) => (samePoint(square, exit) ? isAtExit : !this.isUnseen(square));
    return {
      room: {
        startRow: this.startRow(met),
        exitRow,
        exitKnown: this.view.exitRow !== null,
        skeletorHealth: isAtExit ? (foe?.health ?? 0) : content.boss.health,
        visited: map.map((row, y) =>
          Array.from(row, (_, x) => (isVisited({ x, y }) ? FLOOR : UNSEEN)).join(''),
        ),
        monsters: [...met, ...(content.map ? this.drawn(content.map) : this.scattered(exit, met))],
      },
      player: { x: player.x, y: player.y, health: player.health, collection, evolved },
      isFacingMonster: foe !== null,
    };
  }

  /** Any whose boss would not have been heard by now. */
  private exitRow(): number {
    const { content, grid } = this.rulebook;
    if (content.map) return content.map.findIndex((row) => row.includes(content.boss.symbol));
    const walked = grid.points().filter((square) => square.x >= grid.width - 2 && !this.isUnseen(square));
    const rows = new Dice(0, grid.height - 1).faces;
    return this.rng.pick(
      rows.filter((y) => walked.every((square) => sightDistance(square, exitSquare(content, y)) > 1)),
    );
  }

  private startRow(met: readonly Point[]): number {
    const { content, grid } = this.rulebook;
    if (content.map) return content.map.findIndex((row) => row.includes(START));
    if (this.frame.events.some(({ type }) => type === 'thrown-back')) return this.view.player.y;
    const isVacant = (square: Point) =>
      !this.isUnseen(square) && !met.some((other) => samePoint(other, square));
    return this.rng.pick(grid.points().filter((square) => square.x === 0 && isVacant(square))).y;
  }

  private drawn(map: readonly string[]): Placed[] {
    const { friendly, hostile } = this.rulebook.content;
    return Object.entries<ScatteredRow>({ ...friendly, ...hostile }).flatMap(([id, row]) =>
      squaresWith(map, row.symbol)
        .filter((square) => this.isUnseen(square))
        .map((square) => monsterAt(square, id, row, this.rng)),
    );
  }

  /** As many as are heard go next to the player, and the rest anywhere else in the fog. */
  private scattered(exit: Point, met: readonly Point[]): Placed[] {
    const { view, rng } = this;
    const isNear = (square: Point) => sightDistance(square, view.player) === 1;
    const fog = rng.shuffled(
      this.rulebook.grid.points().filter((square) => this.isUnseen(square) && !samePoint(square, exit)),
    );
    const heard = view.nearby - [exit, ...met].filter(isNear).length;
    const squares = [...fog.filter(isNear).slice(0, heard), ...fog.filter((square) => !isNear(square))];
    return rng.shuffled(this.unmet()).flatMap(([id, row], index) => {
      const square = squares[index];
      return square ? monsterAt(square, id, row, rng) : [];
    });
  }

  /** An entry for each monster. */
  private unmet(): Kind[] {
    const { friendly, hostile, points } = this.rulebook.content;
    const { status, outcome, view } = this.frame;
    const hostiles = Object.entries(hostile);
    const bounties =
      status === 'won'
        ? totalOf(outcome?.scoreParts.slice(0, hostiles.length) ?? [])
        : view.score - (view.evolved ? points.evolution : 0);
    const others = hostiles.flatMap((kind) =>
      several(kind, kind[1].count - Number(view.foe?.kind === kind[0])),
    );
    return [
      ...Object.entries(friendly).flatMap((kind) => several(kind, view.unmet[kind[0]] ?? 0)),
      ...unbeaten(this.rng.shuffled(others), bounties),
    ];
  }

  private isUnseen(square: Point): boolean {
    return symbolAt(this.view.map, square) === UNSEEN;
  }
}

function several<T>(item: T, count: number): T[] {
  return Array.from({ length: count }, () => item);
}

/** What is left of `monsters` without some that are worth `bounties`. Only the score tells how many are beaten. */
function unbeaten(monsters: readonly (readonly [string, HostileRow])[], bounties: number): Kind[] {
  const beatenFor = new Map<number, number[]>([[0, []]]);
  for (const [index, [, { points }]] of monsters.entries()) {
    for (const [sum, beaten] of [...beatenFor])
      if (sum + points <= bounties && !beatenFor.has(sum + points))
        beatenFor.set(sum + points, [...beaten, index]);
  }
  return monsters.filter((_, index) => !beatenFor.get(bounties)?.includes(index));
}
