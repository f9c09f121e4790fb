import { describeWay, type Point } from '../../../../engine/grid.js';
import type { Span, Tone } from '../../../../engine/line.js';
import { widthOf } from '../../../../text/width.js';
import type { Landmark, Tale } from '../content/tale-shape.js';
import { GROUND } from '../content/terms.js';
import type { Place, QuestView } from '../schema.js';
import { centreOf, SQUARE_WIDTH } from './layout.js';

/** In a landmark's drawing, the square of whoever is there. */
const ANCHOR = '@';

/** Something on the map, with what is drawn round it. */
export interface Pin extends Point {
  readonly name: string;
  readonly tone: Tone;
  readonly landmark?: Landmark | undefined;
  /** One character, after its mark. */
  readonly badge?: string | undefined;
  /** Whether its mark hides the fire, so that a flame goes before it. */
  readonly isAlight?: boolean;
}

/** What is drawn at this scale, and how many of its rows are above the mark. */
function drawingOf({ small, large }: Landmark, scale: number): { art: readonly string[]; above: number } {
  const art = (scale > 1 && large) || small;
  return {
    art,
    above: Math.max(
      0,
      art.findIndex((line) => line.includes(ANCHOR)),
    ),
  };
}

/** For a legend: the start of the mark's own row, which is on the map wherever the mark is. */
export function sampleOfLandmark(landmark: Landmark, scale: number): Span {
  const { art, above } = drawingOf(landmark, scale);
  const drawn = [art[above], ...art].join(' ').replaceAll(ANCHOR, ' ');
  return { tone: landmark.tone, text: drawn.trim().slice(0, 2).trim() };
}

/** A sheet to lay over the ground: landmarks, badges and, on a large map, names. */
export class Scenery {
  private readonly rows: (Span | undefined)[][];
  private readonly width: number;

  constructor(
    pins: readonly Pin[],
    land: { readonly width: number; readonly height: number },
    private readonly scale: number,
  ) {
    this.rows = Array.from({ length: land.height * scale }, () => []);
    this.width = land.width * SQUARE_WIDTH * scale;
    for (const pin of pins) this.draw(pin);
    for (const { badge, isAlight, tone, ...square } of pins) {
      const { column, row } = centreOf(square, scale);
      const reach = scale > 1 ? 2 : 1;
      if (badge) this.write(badge, tone, column + reach, row);
      if (isAlight) this.write(GROUND.fire, 'fire', column - reach, row);
    }
    if (scale === 1) return;
    for (const pin of pins.toSorted((a, b) => Number(!a.landmark) - Number(!b.landmark))) this.label(pin);
  }

  /** It has gaps, where the ground shows. */
  rowAt(row: number): readonly (Span | undefined)[] {
    return this.rows[row] ?? [];
  }

  private draw({ landmark, ...square }: Pin): void {
    if (!landmark) return;
    const { art, above } = drawingOf(landmark, this.scale);
    const { column, row } = centreOf(square, this.scale);
    const left = column - Math.max(0, art[above]?.indexOf(ANCHOR) ?? 0);
    for (const [index, line] of art.entries()) {
      const indent = line.length - line.trimStart().length;
      this.write(line.trim().replaceAll(ANCHOR, ' '), landmark.tone, left + indent, row - above + index);
    }
  }

  /** Just under or over the mark, wherever it covers no drawing and no other label. */
  private label({ name, tone, landmark, ...square }: Pin): void {
    const { column, row: middle } = centreOf(square, this.scale);
    const texts = [...(landmark ? [` ${name} at ${landmark.name} `] : []), ` ${name} `];
    // A wide character would push the rest of its row out of line.
    for (const text of texts.filter((each) => widthOf(each) === each.length))
      for (const row of [middle + 1, middle - 1])
        for (const before of [text.length >> 1, 2, text.length - 3]) {
          const left = Math.max(0, Math.min(this.width - text.length, column - before));
          const cells = this.rows[row]?.slice(left + 1, left + text.length - 1);
          if (!cells || cells.some(Boolean)) continue;
          this.write(text, tone, left, row);
          return;
        }
  }

  private write(text: string, tone: Tone, left: number, row: number): void {
    const cells = this.rows[row] ?? [];
    for (const [index, glyph] of [...text].entries())
      if (left + index >= 0) cells[left + index] = { text: glyph, tone };
  }
}

export function isOriginOfFire(place: Place): boolean {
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
