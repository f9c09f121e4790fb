import { type Line, toned } from '../../../../engine/line.js';
import { capitalised, counted } from '../../../../engine/words.js';
import type { Tale } from '../content/tale-shape.js';
import { GUIDES } from '../content/terms.js';
import { placeHere } from '../rules/places.js';
import type { QuestRulebook } from '../rules/rulebook.js';
import { countOf } from '../rules/wares.js';
import type { HeroView, Place, QuestView } from '../schema.js';
import { landmarkAt } from './scenery.js';

// Words for the status and the map, on the screen and off it.

export const whole = (name: string) => name;

export const firstWord = (name: string) => name.split(' ')[0] ?? name;

export function suppliesOf({ supplies }: QuestRulebook, { items }: HeroView, shorten = whole): string[] {
  return supplies
    .filter(({ id }) => items.includes(id))
    .map(({ id, name }) => `${shorten(name)} ${countOf(items, id)}`);
}

export function purseOf(tale: Tale, { hides, gold }: HeroView): string {
  return `${counted(hides, tale.hide)}, ${gold} ${tale.gold}`;
}

export function labelOf(view: QuestView, place: Place): string {
  if (place.kind === 'boss') return `${capitalised(place.name)}, boss ${view.bossesBeaten + 1}`;
  if (place.kind !== 'person') return place.name;
  if (GUIDES.some((guide) => guide === place.id))
    return `${place.name}, ${place.met ? 'guide' : 'new guide'}`;
  return `${place.name}, ${place.id === 'storekeeper' ? 'store' : 'mapmaker'}`;
}

export function section(title: string, lines: string[]): Line[] {
  return lines.length > 0 ? ['', [toned('strong', title)], ...lines] : [];
}

/** Whoever the hero is with, and where. */
export function hostIn({ tale }: QuestRulebook, view: QuestView): Line[] {
  const place = placeHere(view);
  if (place?.kind !== 'person') return [];
  const landmark = landmarkAt(tale, place);
  return [
    [
      toned('magic', `${place.name} the ${tale.people[place.id].role}`),
      landmark ? `, at ${landmark.name}` : '',
    ],
  ];
}
