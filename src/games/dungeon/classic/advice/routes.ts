import { type Direction, type Point, walkingDistance } from '../../../../engine/grid.js';
import { symbolAt, UNSEEN } from '../../../../engine/map.js';
import { FLOOR } from '../../shared/content/looks.js';
import type { DungeonRulebook } from '../rules/rulebook.js';
import type { DungeonView } from '../schema.js';

/** A place to go to, and whether the way there may save turns by cutting through the fog. */
export interface Destination {
  readonly isAt: (square: Point) => boolean;
  readonly throughFog?: boolean;
}

export function unseenSquare({ map }: DungeonView): Destination {
  return { isAt: (square) => symbolAt(map, square) === UNSEEN };
}

/** From the last column but one, the boss is heard in three rows at once. */
export function listeningPost({ map }: DungeonView): Destination {
  const column = (map[0]?.length ?? 0) - 2;
  return { isAt: (square) => square.x === column && symbolAt(map, square) === UNSEEN, throughFog: true };
}

export function beside(place: Point): Destination {
  return { isAt: (square) => walkingDistance(square, place) === 1 };
}

/**
 * The walk of fewest turns, which crosses no monster that would have to be fought. It is at least one
 * step long, since a monster underfoot is met again only by stepping off and back.
 */
export function routeTo(
  { grid, content }: DungeonRulebook,
  { map, player }: DungeonView,
  { isAt, throughFog }: Destination,
): Direction[] | undefined {
  // More than any way round, so a careful route enters the fog only when it must.
  const lastResort = 2 * grid.width * grid.height;
  const friendly = Object.values(content.friendly).map(({ symbol }) => symbol);
  return grid.route(player, isAt, (square) => {
    const symbol = symbolAt(map, square) ?? UNSEEN;
    if (symbol === FLOOR) return 1;
    if (symbol === UNSEEN || walkingDistance(square, player) === 0) return throughFog ? 1 : lastResort;
    // Leaving a waiting monster again takes a turn of its own.
    return friendly.includes(symbol) ? 2 : undefined;
  });
}
