import { canChoose } from '../../../../engine/choices.js';
import type { Frame } from '../../../../engine/frame.js';
import { type Point, samePoint, walkingDistance } from '../../../../engine/grid.js';
import type { Routine, Shortcut } from '../../../../engine/presenter.js';
import { PEOPLE } from '../content/terms.js';
import { bossIn, guidesIn, peopleIn, storeIn } from '../rules/places.js';
import type { QuestView } from '../schema.js';

/** How the hero stands towards the boss on the map. */
export interface Readiness {
  readonly isReady: boolean;
  /** Places to go to before it, of which the nearest will do. */
  readonly first: readonly Point[];
}

/** A list that then started on the boss would have Enter go to and fro for ever. */
export function hasJustRetreated({ events }: Frame): boolean {
  return events.some(({ type }) => type === 'retreated');
}

/** What a travel list says of each place, so that its pointer starts on the one that the goal names. */
export function travelDefaultsIn(
  view: QuestView,
  { isReady, first }: Readiness,
): (place: Point) => { isUsual: boolean; isRash: boolean } {
  const { hero, places } = view;
  const boss = bossIn(view);
  const people = peopleIn(view);
  const isLost = boss ? !storeIn(view) : people.length < PEOPLE.length;
  const sought = isLost
    ? [...places.filter(({ kind }) => kind === 'fire'), ...people.filter(({ id }) => id === 'mapmaker')]
    : boss
      ? first
      : guidesIn(view);
  const [usual = isReady ? boss : undefined] = sought
    .filter((place) => !samePoint(place, hero))
    .sort((a, b) => walkingDistance(hero, a) - walkingDistance(hero, b));
  return (place) => ({
    isUsual: usual !== undefined && samePoint(place, usual),
    isRash: !isReady && boss !== undefined && samePoint(place, boss),
  });
}

export function menu<F extends Frame>(hotkey: string, label: string, routines: Routine<F>[]): Shortcut<F>[] {
  return routines.length > 0 ? [{ hotkey, label, menu: routines }] : [];
}

export function dropping({ choices }: Frame): Shortcut[] {
  const drops = choices.filter(({ id }) => id.startsWith('drop:'));
  return menu(
    'i',
    'Drop item',
    drops.map(({ id, label }) => sequence(label, [id])),
  );
}

export function sequence(label: string, ids: readonly string[]): Routine {
  return {
    label,
    next(frame, taken) {
      const id = ids[taken];
      return id !== undefined && canChoose(frame, id) ? id : undefined;
    },
  };
}
