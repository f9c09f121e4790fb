import { Dice } from '../../../engine/dice.js';
import { samePoint } from '../../../engine/grid.js';
import { UNSEEN } from '../../../engine/map.js';
import type { Rng } from '../../../engine/rng.js';
import type { Settings } from '../../../engine/settings.js';
import { FLOOR, type ScatteredRow } from '../content/types.js';
import { type DungeonEvent, type DungeonState, exitSquare } from '../schema.js';
import { Events } from './events.js';
import type { Rulebook } from './rulebook.js';

/** The dungeon of a seed, as the player wakes in it. */
export function setUp(
  rulebook: Rulebook,
  settings: Settings,
  world: Rng,
): { state: DungeonState; events: DungeonEvent[] } {
  const { content, grid } = rulebook;
  const anyRow = new Dice(0, grid.height - 1);
  const start = { x: 0, y: world.roll(anyRow) };
  const exitRow = world.roll(anyRow);
  const taken = [start, exitSquare(content, exitRow)];
  const free = world.shuffled(
    grid.points().filter((point) => !taken.some((other) => samePoint(point, other))),
  );
  const monsters = Object.entries<ScatteredRow>({ ...content.friendly, ...content.hostile }).flatMap(
    ([kind, row]) => {
      const [skill, health] = [new Dice(...row.skill), new Dice(...row.health)];
      return free
        .splice(0, row.count)
        .map(({ x, y }) => ({ kind, skill: world.roll(skill), health: world.roll(health), x, y }));
    },
  );
  const visited = anyRow.faces.map((y) => (y === start.y ? FLOOR : UNSEEN).padEnd(grid.width, UNSEEN));
  const state = {
    room: {
      startRow: start.y,
      exitRow,
      exitKnown: false,
      skeletorHealth: content.boss.health,
      visited,
      monsters,
    },
    player: { ...start, health: content.player.health, collection: [], evolved: null },
    isFacingMonster: false,
  };
  return { state, events: [new Events(rulebook).woke(settings.name)] };
}
