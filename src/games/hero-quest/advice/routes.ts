import {
  DIRECTIONS,
  type Direction,
  type Point,
  samePoint,
  step,
  walkingDistance,
} from '../../../core/grid.js';
import type { HeroQuestView, Place } from '../frame.js';
import { GROUND, LAND, squareAt, UNSEEN } from '../world/ground.js';

type Person = Extract<Place, { kind: 'person' }>;

export function peopleIn({ places }: HeroQuestView): Person[] {
  return places.filter((place) => place.kind === 'person');
}

export function placeHere({ places, hero }: HeroQuestView): Place | undefined {
  return places.find((place) => samePoint(place, hero));
}

export function nearest<P extends Point>(from: Point, places: readonly P[]): P | undefined {
  return places.toSorted((a, b) => walkingDistance(from, a) - walkingDistance(from, b))[0];
}

/** The first step of the shortest walk to a square that `isGoal`, around everybody else. */
function firstStep(view: HeroQuestView, isGoal: (point: Point) => boolean): Direction | undefined {
  return LAND.route(view.hero, isGoal, (point) => isClear(view, point))?.[0];
}

function isClear({ places }: HeroQuestView, point: Point): boolean {
  return !places.some((place) => samePoint(place, point));
}

export function stepToward(view: HeroQuestView, goal: Point): Direction | undefined {
  const distance = walkingDistance(view.hero, goal);
  const calm = DIRECTIONS.filter((direction) => {
    const to = step(view.hero, direction);
    return walkingDistance(to, goal) < distance && squareAt(view.map, to) !== GROUND.wild;
  });
  // With both axes still to cover, nothing that stands alone can force a detour after this step.
  const shortcut = calm.find((direction) => {
    const to = step(view.hero, direction);
    return to.x !== goal.x && to.y !== goal.y && isClear(view, to);
  });
  return distance === 0 ? undefined : (shortcut ?? firstStep(view, (point) => samePoint(point, goal)));
}

export function stepToUnseen(view: HeroQuestView): Direction | undefined {
  return firstStep(view, (point) => squareAt(view.map, point) === UNSEEN && isClear(view, point));
}

export function nearestUnseen({ map, hero }: HeroQuestView): Point | undefined {
  return nearest(
    hero,
    LAND.points().filter((point) => squareAt(map, point) === UNSEEN),
  );
}

/** A step that looks for monsters: through wild ground if any is known near `base`, and never far from it. */
export function stepToHunt(view: HeroQuestView, base: Point): Direction | undefined {
  const isNear = (point: Point) => walkingDistance(point, base) <= HUNTING_RANGE && isClear(view, point);
  return (
    firstStep(view, (point) => isNear(point) && squareAt(view.map, point) === GROUND.wild) ??
    firstStep(view, isNear)
  );
}

const HUNTING_RANGE = 4;
