import { type Direction, type Point, samePoint, step } from '../../../../engine/grid.js';
import { gridOf, symbolAt } from '../../../../engine/map.js';
import { GROUND } from '../../shared/content/terms.js';
import { bossIn } from '../../shared/rules/places.js';
import type { Place } from '../../shared/schema.js';
import type { DeepView } from '../schema.js';

/** A step on plain ground costs 2. */
const TOLLS: Readonly<Record<string, number>> = { [GROUND.wild]: 3, [GROUND.fire]: 9 };

/** Dearer than any way round. Only on a drawn map is there none. */
const THROUGH_A_SITE = 500;

/** The cheapest way to any of `goals`, round the fire where that pays, and round everything else on the map. */
export function wayToNearest<P extends Point>(
  view: DeepView,
  goals: readonly P[],
): { goal: P; direction: Direction; route: Direction[] } | undefined {
  const { hero, map } = view;
  const land = gridOf(map);
  const wanted = new Map(
    goals.filter((goal) => !samePoint(goal, hero)).map((goal) => [land.indexOf(goal), goal]),
  );
  if (wanted.size === 0) return undefined;
  const taken = new Set([...view.places, ...view.sites].map((mark) => land.indexOf(mark)));
  const boss = bossIn(view);
  const route = land.route(
    hero,
    (point) => wanted.has(land.indexOf(point)),
    (point) =>
      boss && samePoint(point, boss)
        ? undefined
        : taken.has(land.indexOf(point))
          ? THROUGH_A_SITE
          : (TOLLS[symbolAt(map, point) ?? ''] ?? 2),
  );
  const [direction] = route ?? [];
  const goal = route && wanted.get(land.indexOf(route.reduce<Point>(step, hero)));
  return goal && direction && { goal, direction, route };
}

/** The mapmaker, or the fire that marks the spot, until the hero has been there. */
export function unmetMapmaker({ places }: DeepView): Place | undefined {
  return places.find(
    (place) => place.kind === 'fire' || (place.kind === 'person' && place.id === 'mapmaker' && !place.met),
  );
}
