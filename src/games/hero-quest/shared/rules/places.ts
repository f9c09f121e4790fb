import { samePoint } from '../../../../engine/grid.js';
import { GUIDES } from '../content/terms.js';
import type { Place, QuestView } from '../schema.js';

// Questions about what a Frame's map marks.

type Person = Extract<Place, { kind: 'person' }>;

export function peopleIn({ places }: QuestView): Person[] {
  return places.filter((place) => place.kind === 'person');
}

export function storeIn(view: QuestView): Person | undefined {
  return peopleIn(view).find(({ id }) => id === 'storekeeper');
}

export function placeHere({ places, hero }: QuestView): Place | undefined {
  return places.find((place) => samePoint(place, hero));
}

export function guidesIn(view: QuestView): Person[] {
  return peopleIn(view).filter(({ id }) => GUIDES.some((guide) => guide === id));
}

/** The next boss, once it is on the map. */
export function bossIn({ places }: QuestView): Extract<Place, { kind: 'boss' }> | undefined {
  return places.find((place) => place.kind === 'boss');
}
