import { Dice } from '../../engine/dice.js';
import { samePoint } from '../../engine/grid.js';
import { UNSEEN } from '../../engine/map.js';
import { Rng } from '../../engine/rng.js';
import {
  FLOOR,
  MONSTERS_OF_A_KIND,
  ORDINARY_HEALTH,
  ORDINARY_KINDS,
  ORDINARY_SKILL,
  PLAYER,
  ROOM,
  SKELETOR,
  skeletorSquare,
} from './content.js';
import type { DungeonState } from './state.js';

const ANY_ROW = new Dice(0, ROOM.height - 1);

/** The dungeon of a seed, as the player wakes in it. */
export function layOut(seed: string): DungeonState {
  const rng = Rng.fromSeed(seed, 'world');
  const start = { x: 0, y: rng.roll(ANY_ROW) };
  const exitRow = rng.roll(ANY_ROW);
  const taken = [start, skeletorSquare(exitRow)];
  const free = rng.shuffled(ROOM.points().filter((point) => !taken.some((other) => samePoint(point, other))));
  const monsters = ORDINARY_KINDS.flatMap((kind) =>
    free.splice(0, MONSTERS_OF_A_KIND).map((point) => ({
      kind,
      skill: rng.roll(ORDINARY_SKILL),
      health: rng.roll(ORDINARY_HEALTH),
      ...point,
    })),
  );
  const visited = ANY_ROW.faces.map((y) => (y === start.y ? FLOOR : UNSEEN).padEnd(ROOM.width, UNSEEN));
  return {
    room: {
      startRow: start.y,
      exitRow,
      exitKnown: false,
      skeletorHealth: SKELETOR.health,
      visited,
      monsters,
    },
    player: { ...start, health: PLAYER.health, collection: [], evolved: null },
    isFacingMonster: false,
  };
}
