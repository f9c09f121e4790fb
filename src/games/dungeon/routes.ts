import { DIRECTIONS, type Direction, type Point, step, walkingDistance } from '../../engine/grid.js';
import { symbolAt, UNSEEN } from '../../engine/map.js';
import { FLOOR, FRIENDLY_KINDS, KINDS, ROOM, skeletorSquare } from './content.js';
import type { DungeonView } from './frame.js';

/** A place to go to, and whether the way there may save turns by cutting through the fog. */
export interface Destination {
  readonly isAt: (square: Point) => boolean;
  readonly throughFog?: boolean;
}

/** More than any way round, so a careful route enters the fog only when it must. */
const LAST_RESORT = 2 * ROOM.width * ROOM.height;

export function unseenSquare(view: DungeonView): Destination {
  return { isAt: (square) => symbolAt(view.map, square) === UNSEEN };
}

/** From the last column but one, Skeletor is heard in three rows at once. */
export function listeningPost(view: DungeonView): Destination {
  const isAt = (square: Point) => square.x === ROOM.width - 2 && symbolAt(view.map, square) === UNSEEN;
  return { isAt, throughFog: true };
}

export function besideSkeletor(exitRow: number): Destination {
  return { isAt: (square) => walkingDistance(square, skeletorSquare(exitRow)) === 1 };
}

/**
 * The walk of fewest turns, which never crosses Skeletor. It is at least one step long, since a
 * monster underfoot is met again only by stepping off and back.
 */
export function routeTo(view: DungeonView, { isAt, throughFog }: Destination): Direction[] | undefined {
  const reached = new Set<number>();
  const trailsByTurns: (Trail[] | undefined)[] = [[{ square: view.player, way: [] }]];
  for (const [turns, trails] of trailsByTurns.entries()) {
    for (const trail of trails ?? []) {
      for (const direction of DIRECTIONS) {
        const square = step(trail.square, direction);
        const symbol = symbolAt(view.map, square);
        if (symbol === undefined || reached.has(ROOM.indexOf(square))) continue;
        reached.add(ROOM.indexOf(square));
        const way = [...trail.way, direction];
        if (isAt(square)) return way;
        if (symbol === KINDS.skeletor.symbol) continue;
        const later = turns + turnsToCross(symbol, throughFog);
        trailsByTurns[later] ??= [];
        trailsByTurns[later].push({ square, way });
      }
    }
  }
  return undefined;
}

interface Trail {
  readonly square: Point;
  readonly way: readonly Direction[];
}

function turnsToCross(symbol: string, throughFog = false): number {
  if (symbol === FLOOR) return 1;
  // Leaving a waiting monster again takes a turn of its own.
  if (FRIENDLY_KINDS.some((kind) => KINDS[kind].symbol === symbol)) return 2;
  return throughFog ? 1 : LAST_RESORT;
}
