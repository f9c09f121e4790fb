import { type Direction, type Point, samePoint, step, walkingDistance } from '../../../../engine/grid.js';
import { gridOf, symbolAt, UNSEEN } from '../../../../engine/map.js';
import { GROUND } from '../../shared/content/terms.js';
import { bossIn } from '../../shared/rules/places.js';
import type { QuestView } from '../../shared/schema.js';

const HUNTING_RANGE = 4;

type Goal = (point: Point) => boolean;

export function nearest<P extends Point>(from: Point, places: readonly P[]): P | undefined {
  let best: P | undefined;
  for (const place of places)
    if (!best || walkingDistance(from, place) < walkingDistance(from, best)) best = place;
  return best;
}

/** The first step of the shortest walk to a square that `isGoal`, around everybody else. */
function firstStep(view: QuestView, isGoal: Goal): Direction | undefined {
  return walk(view, view.hero, (point) => !samePoint(point, view.hero) && isGoal(point))?.[0];
}

function walk(view: QuestView, from: Point, isGoal: Goal): Direction[] | undefined {
  return walkRound(view, from, isGoal) ?? walkThrough(view, from, isGoal);
}

function walkRound(view: QuestView, from: Point, isGoal: Goal): Direction[] | undefined {
  return gridOf(view.map).route(from, isGoal, (point) => (isClear(view, point) ? 1 : undefined));
}

/** The way is seldom blocked, so the search tries the rectangle between the two squares before the whole map. */
function walkTo(view: QuestView, from: Point, goal: Point): Direction[] | undefined {
  const distance = walkingDistance(from, goal);
  const isGoal = (point: Point) => samePoint(point, goal);
  const isBetween = (point: Point) =>
    walkingDistance(from, point) + walkingDistance(point, goal) === distance;
  const direct = gridOf(view.map).route(from, isGoal, (point) =>
    isBetween(point) && isClear(view, point) ? 1 : undefined,
  );
  return direct?.length === distance ? direct : walkRound(view, from, isGoal);
}

/** For where people stand shoulder to shoulder, as a drawn map may have them. */
function walkThrough(view: QuestView, from: Point, isGoal: Goal): Direction[] | undefined {
  const boss = bossIn(view);
  return gridOf(view.map).route(from, isGoal, (point) => (boss && samePoint(boss, point) ? undefined : 1));
}

function isClear({ places }: QuestView, { x, y }: Point): boolean {
  for (const place of places) if (place.x === x && place.y === y) return false;
  return true;
}

export function stepsTo(view: QuestView, goal: Point): number {
  return walk(view, view.hero, (point) => samePoint(point, goal))?.length ?? 0;
}

/** A step on a shortest walk to `goal`, out of wild ground where that costs nothing. */
export function stepToward(view: QuestView, goal: Point): Direction | undefined {
  const { hero, map } = view;
  const isGoal = (point: Point) => samePoint(point, goal);
  const routeFrom = (from: Point) => walkTo(view, from, goal);
  const route = isGoal(hero) ? [] : (routeFrom(hero) ?? walkThrough(view, hero, isGoal) ?? []);
  const isCalm = (direction: Direction) => symbolAt(map, step(hero, direction)) !== GROUND.wild;
  const [first] = route;
  if (!first || isCalm(first)) return first;
  const isAsShort = (direction: Direction) => {
    const to = step(hero, direction);
    return isClear(view, to) && (routeFrom(to)?.length ?? Infinity) < route.length;
  };
  return (
    [...new Set(route)].find(
      (direction) => isCalm(direction) && gridOf(map).contains(step(hero, direction)) && isAsShort(direction),
    ) ?? first
  );
}

export function stepToUnseen(view: QuestView): Direction | undefined {
  return firstStep(view, (point) => symbolAt(view.map, point) === UNSEEN && isClear(view, point));
}

export function nearestUnseen({ map, hero }: QuestView): Point | undefined {
  return nearest(
    hero,
    gridOf(map)
      .points()
      .filter((point) => symbolAt(map, point) === UNSEEN),
  );
}

/** A step that looks for monsters: through wild ground if any is known near `base`, and never far from it. */
export function stepToHunt(view: QuestView, base: Point): Direction | undefined {
  const isNear = (point: Point) => walkingDistance(point, base) <= HUNTING_RANGE && isClear(view, point);
  return (
    firstStep(view, (point) => isNear(point) && symbolAt(view.map, point) === GROUND.wild) ??
    firstStep(view, isNear)
  );
}
