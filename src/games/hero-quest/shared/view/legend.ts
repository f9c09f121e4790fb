import { type Line, type Span, toned } from '../../../../engine/line.js';
import { UNSEEN } from '../../../../engine/map.js';
import { percent } from '../../../../engine/words.js';
import { padded, widthOf } from '../../../../text/width.js';
import { GROUND, type GroundId } from '../content/terms.js';
import type { Adventurer } from '../rules/hero.js';
import type { Place, QuestView } from '../schema.js';
import type { QuestLandscape } from './landscape.js';
import type { BoardLayout } from './layout.js';
import { sampleOfLandmark } from './scenery.js';

/** A row has this many columns for entries, of which a long one takes several. */
const COLUMNS = 3;
const COLUMN_WIDTH = 13;

/** A square of a Frame's map, or a sample that is none, and what it means. */
export type Entry = readonly [sample: string | Span, meaning: string];

const LAND_IDS: readonly GroundId[] = ['open', 'high', 'wet', 'wild'];

/** What is on the map. `more` is what these rules put on it, beside the marks that all have. */
export function legend(
  landscape: QuestLandscape,
  { scale }: BoardLayout,
  hero: Adventurer,
  view: QuestView,
  more: readonly Entry[],
): Line[] {
  const { tale } = hero.rulebook;
  const shows = (wanted: Place['kind']) => view.places.some(({ kind }) => kind === wanted);
  const marks: Entry[] = [
    ['@', 'you'],
    ['$', 'store'],
    ['M', 'mapmaker'],
    ['G', 'guide'],
    ...(shows('loot') ? [['*', 'loot'] as const] : []),
    ...(shows('boss') ? [[`${view.bossesBeaten + 1}`, 'boss'] as const] : []),
    ...more,
  ];
  // With the longest first, they leave fewest gaps.
  const landmarks = landscape
    .pinsIn(view)
    .flatMap(({ landmark }) => landmark ?? [])
    .filter(({ name }, index, all) => all.findIndex((other) => other.name === name) === index)
    .sort((a, b) => b.name.length - a.name.length)
    .map((landmark): Entry => [sampleOfLandmark(landmark, scale), landmark.name.replace(/^the /, '')]);
  const ground: Entry[] = [
    ...LAND_IDS.map((id): Entry => [GROUND[id], tale.ground[id].name]),
    [UNSEEN, 'unseen'],
  ];
  const [wild, open] = [GROUND.wild, GROUND.open].map((square) => percent(hero.chanceOfEncounter(square)));
  return [
    ...inRows(landscape, [...marks, ...landmarks, ...ground]),
    [toned('faint', `Monsters on ${open} of steps, ${wild} in ${tale.ground.wild.name}`)],
  ];
}

function inRows(landscape: QuestLandscape, entries: readonly Entry[]): Line[] {
  const rows: (string | Span)[][] = [];
  let free = 0;
  for (const [square, meaning] of entries) {
    const sample = typeof square === 'string' ? landscape.sampleOf(square) : square;
    const columns = Math.ceil(widthOf(`${sample.text} ${meaning} `) / COLUMN_WIDTH);
    if (columns > free) {
      rows.push([]);
      free = COLUMNS;
    }
    rows.at(-1)?.push(sample, padded(` ${meaning}`, columns * COLUMN_WIDTH - sample.text.length));
    free -= columns;
  }
  return rows;
}
