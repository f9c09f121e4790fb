import { type Direction, type Point, samePoint, step } from '../../../../engine/grid.js';
import { symbolAt } from '../../../../engine/map.js';
import type { Routine } from '../../../../engine/presenter.js';
import { counted } from '../../../../engine/words.js';
import { GROUND } from '../../classic/content/terms.js';
import { wayToNearest } from '../advice/routes.js';
import type { DeepQuestFrame, NightEvent, NightView } from '../schema.js';
import type { Destination } from './places.js';

/** No walk needs more steps. */
const LONGEST = 60;
/** What a traveller has been told to expect. */
const UNREMARKABLE: readonly NightEvent['type'][] = ['moved', 'fire-spread', 'hurt'];

/**
 * A walk that says beforehand what the flames will cost. It goes on through them and through the hours,
 * and stops short of any flame that it gave no warning of. `scorch` is what one costs.
 */
export function journeyTo(place: Destination, start: NightView, scorch: number): Routine<DeepQuestFrame> {
  const tollOf = (view: NightView, route: readonly Direction[]) => scorch * flamesOn(view, route);
  const warnedOf = () => tollOf(start, wayToNearest(start, [place])?.route ?? []);
  return {
    label: place.short,
    // The screen asks for its shortcuts at every step, and only an open menu needs each way found.
    get detail() {
      const toll = warnedOf();
      const way = [toll > 0 && `costs ${toll} health (fire)`, counted(place.steps, 'step')];
      // A narrow menu stops at the first semicolon, so what can be lost comes first.
      return (place.hasDeadline ? [place.note, ...way] : [...way, place.note]).filter(Boolean).join('; ');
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

function flamesOn({ hero, map }: NightView, route: readonly Direction[]): number {
  let square: Point = hero;
  return route.filter((direction) => {
    square = step(square, direction);
    return symbolAt(map, square) === GROUND.fire;
  }).length;
}
