import { type Point, sightDistance } from '../../engine/grid.js';
import { stamp, UNSEEN } from '../../engine/map.js';
import type { Entity } from '../../entities/entity.js';
import { FLOOR, isFriendly } from './content.js';
import { type Denizen, ordinaryMonster, skeletorAt } from './creatures.js';
import type { DungeonView, MonsterKind, WaitingMonster } from './frame.js';
import type { SavedRoom } from './state.js';

export type Census = Pick<DungeonView, 'waiting' | 'unmet'>;

/** The room: who stands where, and how much of that the player has found out. */
export class Room {
  readonly start: Point;
  readonly skeletor: Denizen;
  private readonly visited: string[];
  private monsters: Denizen[];
  private readonly counts = new Map<MonsterKind, number>();

  constructor(saved: SavedRoom) {
    this.start = { x: 0, y: saved.startRow };
    this.skeletor = skeletorAt(saved.exitRow, saved.skeletorHealth);
    this.visited = [...saved.visited];
    this.monsters = saved.monsters.map(ordinaryMonster);
    for (const monster of this.monsters) if (this.isVisited(monster.position)) monster.discover();
    if (saved.exitKnown) this.skeletor.discover();
    if (!this.skeletor.isDefeated) this.monsters.push(this.skeletor);
    for (const { breed } of this.monsters) this.counts.set(breed.kind, this.countOf(breed.kind) + 1);
  }

  monsterAt(point: Point): Denizen | undefined {
    return this.monsters.find((monster) => monster.isAt(point));
  }

  remove(gone: Denizen): void {
    this.monsters = this.monsters.filter((monster) => monster !== gone);
    this.counts.set(gone.breed.kind, this.countOf(gone.breed.kind) - 1);
  }

  /** Maps a square for good, and returns whether it is new. */
  visit(point: Point): boolean {
    if (this.isVisited(point)) return false;
    stamp(this.visited, point, FLOOR);
    return true;
  }

  countAround(point: Point): number {
    let count = 0;
    for (const { position } of this.monsters) if (sightDistance(position, point) === 1) count++;
    return count;
  }

  countOf(kind: MonsterKind): number {
    return this.counts.get(kind) ?? 0;
  }

  /** What the player could know of the friendly monsters still here, `faced` apart. */
  census(faced: Denizen | undefined): Census {
    const waiting: WaitingMonster[] = [];
    const unmet = { bugbear: 0, platypie: 0, emoo: 0 };
    for (const monster of this.monsters) {
      const { breed, position } = monster;
      if (!isFriendly(breed) || monster === faced) continue;
      const { kind, skill, health } = breed;
      if (monster.isKnown) waiting.push({ kind, skill, health, x: position.x, y: position.y });
      else unmet[kind]++;
    }
    return { waiting, unmet };
  }

  map(player: Entity, reveal: boolean): string[] {
    const rows = reveal ? this.visited.map((row) => row.replaceAll(UNSEEN, FLOOR)) : [...this.visited];
    for (const monster of this.monsters) {
      if (reveal || monster.isKnown) stamp(rows, monster.position, monster.symbol);
    }
    stamp(rows, player.position, player.symbol);
    return rows;
  }

  save(): SavedRoom {
    return {
      startRow: this.start.y,
      exitRow: this.skeletor.position.y,
      exitKnown: this.skeletor.isKnown,
      skeletorHealth: this.skeletor.health,
      visited: [...this.visited],
      monsters: this.monsters.flatMap(({ breed: { kind, skill }, health, position }) =>
        kind === 'skeletor' ? [] : [{ kind, skill, health, ...position }],
      ),
    };
  }

  private isVisited({ x, y }: Point): boolean {
    return this.visited[y]?.[x] === FLOOR;
  }
}
