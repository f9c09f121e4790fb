import * as v from 'valibot';
import type { Frame } from '../../../engine/frame.js';
import { DIRECTIONS, Grid, type Point, samePoint } from '../../../engine/grid.js';
import { symbolAt, UNSEEN } from '../../../engine/map.js';
import {
  eventOf,
  type Infer,
  listOf,
  mapOf,
  pointEntries,
  type Schema,
  signedNumber,
  wholeNumber,
} from '../../../engine/schema.js';
import { FLOOR, START } from '../shared/content/looks.js';
import type { Content } from './content/shape.js';

const PHASES = ['explore', 'friendly', 'battle'] as const;

/** Skill and health size the loops of battles and forecasts, so both are bounded, though loosely. */
const stat = wholeNumber(0, 1000);
const ordinaryStat = wholeNumber(1, 100);

export type FriendlyKind = string;
export type MonsterKind = string;

/** On the left wall, unless a drawn room has it elsewhere. */
export function startSquare({ map }: Content, startRow: number): Point {
  return { x: Math.max(0, map?.[startRow]?.indexOf(START) ?? 0), y: startRow };
}

/** The square in front of the exit, which the boss stands on. */
export function exitSquare({ room }: Content, exitRow: number): Point {
  return { x: room.width - 1, y: exitRow };
}

function partsFor({ room, friendly, hostile, boss }: Content) {
  const grid = new Grid(room.width, room.height);
  const scattered = [...Object.keys(friendly), ...Object.keys(hostile)];
  const friendlyKind = v.picklist(Object.keys(friendly));
  const friendlyEntries = { kind: friendlyKind, skill: ordinaryStat, health: ordinaryStat };
  const squares = room.width * room.height;
  return {
    grid,
    squares,
    point: pointEntries(grid),
    friendlyKind,
    scatteredKind: v.picklist(scattered),
    monsterKind: v.picklist([...scattered, boss.id]),
    friendlyEntries,
    collection: listOf(v.object(friendlyEntries), squares),
    /** Its `skill` leaves out the modifier. */
    evolved: v.nullable(v.object({ kind: friendlyKind, skill: stat, health: stat, modifier: stat })),
  };
}

export function schemasFor(content: Content) {
  const parts = partsFor(content);
  const { grid, squares, point, friendlyKind, monsterKind, collection, evolved } = parts;
  const count = wholeNumber();
  /** True the first time: on a square, beside the boss, or with that very monster. */
  const isNew = v.boolean();

  const event = v.variant('type', [
    eventOf(['woke'], {}),
    eventOf(['moved'], { direction: v.picklist(DIRECTIONS), isNew }),
    eventOf(['warning'], { isNew }),
    eventOf(['met'], { kind: monsterKind, isNew }),
    eventOf(['rolled'], { value: count }),
    eventOf(['caught', 'fled', 'left', 'evolved'], { kind: friendlyKind }),
    // The healths are those left after it.
    eventOf(['round'], {
      die: count,
      foeDie: count,
      total: count,
      foeTotal: count,
      health: stat,
      foeHealth: stat,
    }),
    eventOf(['victory', 'defeat'], { kind: monsterKind }),
    eventOf(['thrown-back', 'escaped', 'stranded'], {}),
  ]);

  const unmet: Schema<Record<FriendlyKind, number>> = v.record(
    v.picklist(Object.keys(content.friendly)),
    wholeNumber(0, squares),
  );

  const view = v.object({
    score: signedNumber,
    /** The floor, a string a row: `@` the player, `?` unseen, `.` empty, or a monster's initial. */
    map: mapOf(grid),
    /** The row of the exit in the right wall, once it is known. The boss stands in front of it. */
    exitRow: v.nullable(point.y),
    player: v.object({ ...point, skill: stat, health: stat }),
    /** How many monsters are on the eight squares around the player. */
    nearby: wholeNumber(0, 8),
    /** The monsters caught and not yet merged, oldest first. */
    collection,
    evolved,
    /** The monster that the player faces, friendly or not. */
    foe: v.nullable(v.object({ kind: monsterKind, skill: stat, health: stat })),
    /** The friendly monsters that the player met and left. Never includes `foe`. */
    waiting: listOf(v.object({ ...parts.friendlyEntries, ...point }), squares),
    /** How many of each friendly kind are still hidden in the room. */
    unmet,
  });

  return { phases: PHASES, view, event, state: stateSchemaFor(content, parts) };
}

function stateSchemaFor(content: Content, parts: ReturnType<typeof partsFor>) {
  const { grid, squares, point, scatteredKind, collection, evolved } = parts;
  const isMap = (rows: readonly string[]) =>
    [...rows.join('')].every((mark) => mark === FLOOR || mark === UNSEEN);
  return v.pipe(
    v.object({
      room: v.object({
        startRow: point.y,
        exitRow: point.y,
        exitKnown: v.boolean(),
        /** The boss's, whoever that is. Released saves fix the name. */
        skeletorHealth: stat,
        visited: v.pipe(mapOf(grid), v.check(isMap, 'Not a map')),
        monsters: listOf(
          v.object({ kind: scatteredKind, skill: ordinaryStat, health: ordinaryStat, ...point }),
          squares,
        ),
      }),
      player: v.object({ ...point, health: stat, collection, evolved }),
      /** False on the square of a monster that has just been left. */
      isFacingMonster: v.boolean(),
    }),
    v.check(({ room }) => {
      const taken = [
        startSquare(content, room.startRow),
        exitSquare(content, room.exitRow),
        ...room.monsters,
      ];
      return new Set(taken.map((square) => grid.indexOf(square))).size === taken.length;
    }, 'Two monsters share a square, or one is on the start'),
    v.check(({ room, player, isFacingMonster }) => {
      if (symbolAt(room.visited, player) !== FLOOR) return false;
      if (samePoint(player, exitSquare(content, room.exitRow))) {
        const isGuarded = room.skeletorHealth > 0;
        return room.exitKnown && player.evolved !== null && isFacingMonster === isGuarded;
      }
      return !isFacingMonster || room.monsters.some((monster) => samePoint(monster, player));
    }, "The player's square doesn't fit the rest of the room"),
  );
}

type Schemas = ReturnType<typeof schemasFor>;

export type PhaseName = (typeof PHASES)[number];
export type DungeonView = Infer<Schemas['view']>;
export type DungeonEvent = Infer<Schemas['event']>;
export type DungeonState = Infer<Schemas['state']>;
export type DungeonFrame = Frame<DungeonView, DungeonEvent, PhaseName>;

export type MonsterStats = NonNullable<DungeonView['foe']>;
export type FriendlyStats = DungeonView['collection'][number];
export type EvolvedStats = NonNullable<DungeonView['evolved']>;
export type WaitingMonster = DungeonView['waiting'][number];
export type Stats = Omit<MonsterStats, 'kind'>;
export type BattleRound = Omit<Extract<DungeonEvent, { type: 'round' }>, 'type' | 'text'>;
