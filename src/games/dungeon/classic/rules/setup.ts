import { Dice } from '../../../../engine/dice.js';
import { type Point, samePoint } from '../../../../engine/grid.js';
import { squaresWith, stamp, UNSEEN } from '../../../../engine/map.js';
import type { Rng } from '../../../../engine/rng.js';
import type { Settings } from '../../../../engine/settings.js';
import { FLOOR, START } from '../../shared/content/looks.js';
import type { Content, ScatteredRow } from '../content/shape.js';
import { type DungeonEvent, type DungeonState, exitSquare, startSquare } from '../schema.js';
import { Events } from './events.js';
import type { DungeonRulebook } from './rulebook.js';

/** The dungeon of a seed, as the player wakes in it. */
export function setUp(
  rulebook: DungeonRulebook,
  settings: Settings,
  world: Rng,
): { state: DungeonState; events: DungeonEvent[] } {
  const { content, grid } = rulebook;
  const { start, exitRow, squaresOf } = content.map
    ? drawn(content.map, content)
    : scattered(rulebook, world);
  const monsters = Object.entries<ScatteredRow>({ ...content.friendly, ...content.hostile }).flatMap(
    ([kind, row]) => squaresOf(row).map((square) => monsterAt(square, kind, row, world)),
  );
  const visited = Array<string>(grid.height).fill(UNSEEN.repeat(grid.width));
  stamp(visited, start, FLOOR);
  const state = {
    room: {
      startRow: start.y,
      exitRow,
      exitKnown: false,
      skeletorHealth: content.boss.health,
      visited,
      monsters,
    },
    player: { ...start, health: content.hero.health, collection: [], evolved: null },
    isFacingMonster: false,
  };
  return { state, events: [new Events(rulebook).woke(settings.name)] };
}

export function monsterAt(
  { x, y }: Point,
  kind: string,
  row: ScatteredRow,
  world: Rng,
): DungeonState['room']['monsters'][number] {
  return {
    kind,
    skill: world.roll(new Dice(...row.skill)),
    health: world.roll(new Dice(...row.health)),
    x,
    y,
  };
}

interface Layout {
  readonly start: Point;
  readonly exitRow: number;
  /** Asked once for each kind. */
  squaresOf(kind: ScatteredRow): Point[];
}

function scattered({ content, grid }: DungeonRulebook, world: Rng): Layout {
  const anyRow = new Dice(0, grid.height - 1);
  const start = { x: 0, y: world.roll(anyRow) };
  const exitRow = world.roll(anyRow);
  const taken = [start, exitSquare(content, exitRow)];
  const free = world.shuffled(
    grid.points().filter((point) => !taken.some((other) => samePoint(point, other))),
  );
  return { start, exitRow, squaresOf: ({ count }) => free.splice(0, count) };
}

function drawn(map: readonly string[], content: Content): Layout {
  const rowWith = (symbol: string) => map.findIndex((row) => row.includes(symbol));
  return {
    start: startSquare(content, rowWith(START)),
    exitRow: rowWith(content.boss.symbol),
    squaresOf: ({ symbol }) => squaresWith(map, symbol),
  };
}
