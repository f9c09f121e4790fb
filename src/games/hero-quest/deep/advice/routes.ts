import { type Direction, type Point, samePoint, step } from '../../../../engine/grid.js';
import { symbolAt } from '../../../../engine/map.js';
import { GROUND, LAND } from '../../content/types.js';
import type { Place } from '../../schema.js';
import type { NightView } from '../schema.js';

/** A step on plain ground costs 2. */
const TOLLS: Readonly<Record<string, number>> = { [GROUND.wild]: 3, [GROUND.fire]: 9 };

/** The cheapest way to any of `goals`, round the fire where that pays, and round everything else on the map. */
export function wayToNearest<P extends Point>(
  view: NightView,
  goals: readonly P[],
): { goal: P; direction: Direction; route: Direction[] } | undefined {
  const { hero, map } = view;
  const wanted = new Map(
    goals.filter((goal) => !samePoint(goal, hero)).map((goal) => [LAND.indexOf(goal), goal]),
  );
  if (wanted.size === 0) return undefined;
  const taken = new Set([...view.places, ...view.sites].map((mark) => LAND.indexOf(mark)));
  const route = LAND.route(
    hero,
    (point) => wanted.has(LAND.indexOf(point)),
    (point) => (taken.has(LAND.indexOf(point)) ? undefined : (TOLLS[symbolAt(map, point) ?? ''] ?? 2)),
  );
  const [direction] = route ?? [];
  const goal = route && wanted.get(LAND.indexOf(route.reduce<Point>(step, hero)));
  return goal && direction && { goal, direction, route };
}

/** The mapmaker, or the fire that marks the spot, until the hero has been there. */
export function unmetMapmaker({ places }: NightView): Place | undefined {
  return places.find(
    (place) => place.kind === 'fire' || (place.kind === 'person' && place.id === 'mapmaker' && !place.met),
  );
}
