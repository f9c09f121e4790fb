import { type Point, sightDistance } from '../../../../engine/grid.js';
import { stamp, symbolAt, UNSEEN } from '../../../../engine/map.js';
import { Latest } from '../../../../engine/memo.js';
import { Board } from '../../../../entities/board.js';
import type { Entity } from '../../../../entities/entity.js';
import { FLOOR } from '../../shared/content/looks.js';
import {
  type DungeonState,
  type DungeonView,
  exitSquare,
  type MonsterKind,
  startSquare,
  type WaitingMonster,
} from '../schema.js';
import { Guardian, monsterOf, type RoomMonster, statsOf } from './occupants.js';
import type { DungeonRulebook } from './rulebook.js';

export type Census = Pick<DungeonView, 'waiting' | 'unmet'>;

/** The room: who stands where, and how much of that the player has found out. */
export class Room {
  readonly start: Point;
  readonly guardian: RoomMonster;
  private readonly visited: string[];
  private readonly board = new Board<RoomMonster>();
  /** The board's monsters as a list, which is quicker to pass over at every step. */
  private monsters: RoomMonster[] = [];
  private readonly counts = new Map<MonsterKind, number>();
  /** By square. Every step asks for them twice, and they change only when a monster goes. */
  private neighbours: (readonly RoomMonster[] | undefined)[] = [];
  /** The map without the player, which a step on known ground leaves as it is. */
  private readonly chart = new Latest<readonly string[]>();
  private discoveries = 0;

  constructor(
    private readonly rulebook: DungeonRulebook,
    saved: DungeonState['room'],
  ) {
    this.start = startSquare(rulebook.content, saved.startRow);
    this.visited = [...saved.visited];
    for (const monster of saved.monsters)
      this.add(monsterOf(rulebook, monster, monster), this.isVisited(monster));
    this.guardian = new Guardian(rulebook, exitSquare(rulebook.content, saved.exitRow), saved.skeletorHealth);
    this.add(this.guardian, saved.exitKnown);
    if (this.guardian.isDefeated) this.remove(this.guardian);
  }

  monsterAt(point: Point): RoomMonster | undefined {
    return this.board.at(point);
  }

  /** Those on the eight squares next to this one. */
  monstersAround(point: Point): readonly RoomMonster[] {
    const square = this.rulebook.grid.indexOf(point);
    this.neighbours[square] ??= this.monsters.filter(({ position }) => sightDistance(position, point) === 1);
    return this.neighbours[square];
  }

  remove(monster: RoomMonster): void {
    this.board.remove(monster);
    this.monsters = [...this.board];
    this.neighbours = [];
    this.recount(monster, -1);
  }

  /** Maps a square for good, and returns whether it is new. */
  markVisited(point: Point): boolean {
    if (this.isVisited(point)) return false;
    stamp(this.visited, point, FLOOR);
    this.discoveries++;
    return true;
  }

  countOf(kind: MonsterKind): number {
    return this.counts.get(kind) ?? 0;
  }

  /** What the player could know of the friendly monsters still here, `faced` apart. */
  census(faced: RoomMonster | undefined): Census {
    const waiting: WaitingMonster[] = [];
    const unmet: Record<string, number> = {};
    for (const kind of this.rulebook.friendlyKinds) unmet[kind] = 0;
    for (const monster of this.monsters) {
      if (monster === faced || !monster.asCatch) continue;
      const { kind, skill, health } = monster.asCatch;
      const { x, y } = monster.position;
      if (monster.isKnown) waiting.push({ kind, skill, health, x, y });
      else unmet[kind] = (unmet[kind] ?? 0) + 1;
    }
    return { waiting, unmet };
  }

  map(player: Entity, reveal: boolean): string[] {
    const inputs = [reveal, this.monsters, this.discoveries, this.guardian.isKnown];
    const rows = [...this.chart.get(inputs, () => this.drawChart(reveal))];
    stamp(rows, player.position, player.symbol);
    return rows;
  }

  save(): DungeonState['room'] {
    const { guardian } = this;
    const scattered = this.monsters.filter((monster) => monster !== guardian);
    return {
      startRow: this.start.y,
      exitRow: guardian.position.y,
      exitKnown: guardian.isKnown,
      skeletorHealth: guardian.health,
      visited: [...this.visited],
      monsters: scattered.map((monster) => Object.assign(statsOf(monster), monster.position)),
    };
  }

  private drawChart(reveal: boolean): string[] {
    const rows = reveal ? this.visited.map((row) => row.replaceAll(UNSEEN, FLOOR)) : [...this.visited];
    for (const monster of this.monsters) {
      if (reveal || monster.isKnown) stamp(rows, monster.position, monster.symbol);
    }
    return rows;
  }

  private add(monster: RoomMonster, isKnown: boolean): void {
    if (isKnown) monster.discover();
    this.board.add(monster);
    this.monsters.push(monster);
    this.recount(monster, 1);
  }

  private recount({ breed: { stats } }: RoomMonster, change: number): void {
    this.counts.set(stats.kind, this.countOf(stats.kind) + change);
  }

  private isVisited(point: Point): boolean {
    return symbolAt(this.visited, point) === FLOOR;
  }
}
