import { type Direction, type Point, samePoint, step, walkingDistance } from '../../../../engine/grid.js';
import { symbolAt } from '../../../../engine/map.js';
import { once } from '../../../../engine/memo.js';
import type { Routine, Shortcut } from '../../../../engine/presenter.js';
import { counted } from '../../../../engine/words.js';
import { GROUND } from '../../shared/content/terms.js';
import { bossIn } from '../../shared/rules/places.js';
import { dropping } from '../../shared/view/shortcuts.js';
import { wayToNearest } from '../advice/routes.js';
import { DeepAdventurer } from '../rules/hero.js';
import type { DeepQuestRulebook } from '../rules/rulebook.js';
import type { DeepEvent, DeepQuestFrame, DeepView } from '../schema.js';
import { type Destination, destinationsIn } from './places.js';
import type { DeepQuestProse } from './prose.js';

export function shortcutsOf(
  rulebook: DeepQuestRulebook,
  prose: DeepQuestProse,
  frame: DeepQuestFrame,
): Shortcut<DeepQuestFrame>[] {
  const { phase, view } = frame;
  if (phase !== 'explore') return [];
  const { scorch } = DeepAdventurer.seenIn(rulebook, view);
  const tollOf: Toll = (from, route) => scorch * flamesOn(from, route, rulebook.content.land.sight);
  const distanceTo = (place: Point) => walkingDistance(view.hero, place);
  const journeys = destinationsIn(view)
    .filter((place) => distanceTo(place) > 0)
    .sort((a, b) => Number(b.isGoal) - Number(a.isGoal) || distanceTo(a) - distanceTo(b))
    .map((place) => journeyTo(place, view, tollOf, prose));
  return [{ hotkey: 't', label: 'Travel', menu: journeys }, ...dropping(frame)];
}

/** The health that the flames on a route will take. */
type Toll = (from: DeepView, route: readonly Direction[]) => number;

/** No walk needs more steps. */
const LONGEST = 60;
/** What a traveller has been told to expect. */
const UNREMARKABLE: readonly DeepEvent['type'][] = ['moved', 'fire-spread', 'hurt'];

/**
 * A walk that says beforehand what the flames will cost. It goes on through them and through the hours,
 * and stops short of any flame that it gave no warning of.
 */
function journeyTo(
  place: Destination,
  start: DeepView,
  tollOf: Toll,
  prose: DeepQuestProse,
): Routine<DeepQuestFrame> {
  const route = once(() => wayToNearest(start, [place])?.route ?? []);
  const warnedOf = () => tollOf(start, route());
  return {
    label: place.short,
    destination: `${place.x},${place.y}`,
    // The screen asks for its shortcuts at every step, and only an open menu needs each way found.
    get detail() {
      const [steps, toll, boss] = [route().length, warnedOf(), bossIn(start)];
      const estimate =
        boss && samePoint(boss, place) ? prose.estimate(start, boss.id, steps, toll) : undefined;
      const gist = toll > 0 ? `-${toll} hp` : (estimate?.gist ?? (place.deadline && `by ${place.deadline}`));
      // A narrow menu stops at the first semicolon, or else at the bracket, and gives the whole underneath.
      return [
        counted(steps, 'step') + (gist ? ` (${gist})` : ''),
        toll > 0 && 'through the flames',
        place.deadline && toll === 0 ? 'then it burns' : place.note,
        estimate?.text,
      ]
        .filter(Boolean)
        .join('; ');
    },
    next({ phase, events, view }, taken) {
      const isQuiet = taken === 0 || events.every(({ type }) => UNREMARKABLE.includes(type));
      const isStillThere = [...view.places, ...view.sites].some((mark) => samePoint(mark, place));
      const way = phase === 'explore' && isQuiet && isStillThere && wayToNearest(view, [place]);
      if (!way || taken >= LONGEST) return undefined;
      const toll = tollOf(view, [way.direction]);
      const paid = start.hero.health - view.hero.health;
      return toll > 0 && paid + toll > warnedOf() ? undefined : way.direction;
    },
  };
}

/** The fire that marks the mapmaker's square does no harm to a hero who sees the mapmaker first. */
function flamesOn({ hero, map, places }: DeepView, route: readonly Direction[], sight: number): number {
  let square: Point = hero;
  return route.filter((direction) => {
    square = step(square, direction);
    const isSafe = sight > 0 && places.some((place) => samePoint(place, square));
    return symbolAt(map, square) === GROUND.fire && !isSafe;
  }).length;
}
