import * as v from 'valibot';
import { samePoint } from '../../engine/grid.js';
import { UNSEEN } from '../../engine/map.js';
import { mapOf, pointEntries } from '../../engine/schema.js';
import { FLOOR, ORDINARY_KINDS, ROOM, skeletorSquare } from './content.js';
import { collectionSchema, evolvedSchema, monsterList, ordinaryStat, row, stat } from './schema-parts.js';

const monsterSchema = v.object({
  kind: v.picklist(ORDINARY_KINDS),
  skill: ordinaryStat,
  health: ordinaryStat,
  ...pointEntries(ROOM),
});

const roomSchema = v.object({
  startRow: row,
  exitRow: row,
  exitKnown: v.boolean(),
  skeletorHealth: stat,
  visited: v.pipe(
    mapOf(ROOM),
    v.check((rows) => [...rows.join('')].every((mark) => mark === FLOOR || mark === UNSEEN), 'Not a map'),
  ),
  monsters: monsterList(monsterSchema),
});

const playerSchema = v.object({
  ...pointEntries(ROOM),
  health: stat,
  collection: collectionSchema,
  evolved: evolvedSchema,
});

const stateSchema = v.object({
  room: roomSchema,
  player: playerSchema,
  /** False on the square of a monster that has just been left. */
  isFacingMonster: v.boolean(),
});

export type SavedRoom = v.InferOutput<typeof roomSchema>;
export type SavedPlayer = v.InferOutput<typeof playerSchema>;
export type DungeonState = v.InferOutput<typeof stateSchema>;

export const dungeonSnapshotSchema = v.pipe(
  stateSchema,
  v.check(noSquareIsShared, 'Two monsters share a square, or one is on the start'),
  v.check(playerStandsSoundly, "The player's square doesn't fit the rest of the room"),
);

function noSquareIsShared({ room }: DungeonState): boolean {
  const squares = [{ x: 0, y: room.startRow }, skeletorSquare(room.exitRow), ...room.monsters];
  return new Set(squares.map((square) => ROOM.indexOf(square))).size === squares.length;
}

function playerStandsSoundly({ room, player, isFacingMonster }: DungeonState): boolean {
  if (room.visited[player.y]?.[player.x] !== FLOOR) return false;
  if (samePoint(player, skeletorSquare(room.exitRow))) {
    const isSkeletorStanding = room.skeletorHealth > 0;
    return room.exitKnown && player.evolved !== null && isFacingMonster === isSkeletorStanding;
  }
  return !isFacingMonster || room.monsters.some((monster) => samePoint(monster, player));
}
