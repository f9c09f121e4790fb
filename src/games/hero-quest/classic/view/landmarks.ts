import { describeWay, type Point } from '../../../../engine/grid.js';
import type { Landmark, Tale } from '../content/types.js';
import type { Place, QuestView } from '../schema.js';

export function isSeatOfFire(place: Place): boolean {
  return place.kind === 'fire' || (place.kind === 'person' && place.id === 'mapmaker');
}

/** It stands where its person or boss does, so it shows no sooner than they do. The fire is the mapmaker's spot. */
export function landmarkAt({ landmarks }: Tale, place: Place): Landmark | undefined {
  return place.kind === 'loot' ? undefined : landmarks[place.kind === 'fire' ? 'mapmaker' : place.id];
}

export function landmarksIn(tale: Tale, { places }: QuestView): (Landmark & Point)[] {
  return places.flatMap((place) => {
    const landmark = landmarkAt(tale, place);
    return landmark ? [{ ...landmark, x: place.x, y: place.y }] : [];
  });
}

/** For one who can't see the map. */
export function sceneryIn(tale: Tale, view: QuestView): string[] {
  const ways = landmarksIn(tale, view).map(
    (landmark) => `${landmark.name}, ${describeWay(view.hero, landmark)}`,
  );
  return ways.length > 0 ? [`Scenery: ${ways.join('; ')}.`] : [];
}
