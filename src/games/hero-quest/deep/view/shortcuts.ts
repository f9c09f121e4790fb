import { findChoice } from '../../../../engine/choices.js';
import { type Direction, type Point, samePoint, step } from '../../../../engine/grid.js';
import { symbolAt } from '../../../../engine/map.js';
import type { Routine, Shortcut } from '../../../../engine/presenter.js';
import { counted } from '../../../../engine/words.js';
import { GROUND } from '../../shared/content/terms.js';
import { peopleIn } from '../../shared/rules/places.js';
import { dropping, hasJustRetreated, type Readiness, travelDefaultsIn } from '../../shared/view/shortcuts.js';
import { reservesOf } from '../advice/rehearsal.js';
import { wayToNearest } from '../advice/routes.js';
import { READY_AT } from '../advice/travel.js';
import { DeepAdventurer } from '../rules/hero.js';
import type { DeepQuestRulebook } from '../rules/rulebook.js';
import type { DeepEvent, DeepQuestFrame, DeepView } from '../schema.js';
import { type Destination, destinationsIn } from './places.js';

export function shortcutsOf(rulebook: DeepQuestRulebook, frame: DeepQuestFrame): Shortcut<DeepQuestFrame>[] {
  const { phase, view } = frame;
  if (phase !== 'explore') return [];
  const hero = DeepAdventurer.seenIn(rulebook, view);
  const defaultsFor = travelDefaultsIn(view, readinessOf(hero, frame));
  const journeys = destinationsIn(view)
    .filter(({ steps }) => steps > 0)
    .sort((a, b) => Number(b.isGoal) - Number(a.isGoal) || a.steps - b.steps)
    .map((place) => Object.assign(journeyTo(place, view, hero.scorch), defaultsFor(place)));
  return [
    { hotkey: 't', label: 'Travel', menu: [...careHere(hero, frame), ...journeys] },
    ...dropping(frame),
  ];
}

function isBadlyHurt(hero: DeepAdventurer): boolean {
  return reservesOf(hero) < hero.maxHealth / 2;
}

/** Without this row, the list would send a hurt hero from one healer to the next. */
function careHere(hero: DeepAdventurer, frame: DeepQuestFrame): Routine<DeepQuestFrame>[] {
  const care = findChoice(frame, 'patch-up');
  if (!care || care.unavailable || !isBadlyHurt(hero)) return [];
  const next = (_: DeepQuestFrame, taken: number) => (taken === 0 ? care.id : undefined);
  return [{ label: 'Patch up here', detail: care.detail ?? '', isUsual: true, next }];
}

/** A hero is plainly not ready when badly hurt, three levels short, or fresh from a retreat. */
function readinessOf(hero: DeepAdventurer, frame: DeepQuestFrame): Readiness {
  const { view } = frame;
  if (isBadlyHurt(hero))
    return { isReady: false, first: peopleIn(view).filter(({ id }) => !view.tended.includes(id)) };
  const isReady = !hasJustRetreated(frame) && hero.level + 2 >= (READY_AT[view.bossesBeaten] ?? 0);
  return { isReady, first: isReady ? [] : view.sites };
}

/** No walk needs more steps. */
const LONGEST = 60;
/** What a traveller has been told to expect. */
const UNREMARKABLE: readonly DeepEvent['type'][] = ['moved', 'fire-spread', 'hurt'];

/**
 * A walk that says beforehand what the flames will cost. It goes on through them and through the hours,
 * and stops short of any flame that it gave no warning of. `scorch` is what one costs.
 */
function journeyTo(place: Destination, start: DeepView, scorch: number): Routine<DeepQuestFrame> {
  const tollOf = (view: DeepView, route: readonly Direction[]) => scorch * flamesOn(view, route);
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

function flamesOn({ hero, map }: DeepView, route: readonly Direction[]): number {
  let square: Point = hero;
  return route.filter((direction) => {
    square = step(square, direction);
    return symbolAt(map, square) === GROUND.fire;
  }).length;
}
