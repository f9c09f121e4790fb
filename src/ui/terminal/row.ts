import { type Line, piecesOf, type Span, type Tone } from '../../engine/line.js';
import { printable } from '../../engine/words.js';
import { graphemes, isSimple, widthOf } from '../../text/width.js';

/** The columns from `start` up to `end`. */
export type Extent = readonly [start: number, end: number];

/** A line, and the columns that it may take. */
interface Segment {
  readonly start: number;
  readonly end: number;
  readonly line: Line;
}

export interface Cells {
  /** A wide character is followed by an empty string, for its second column. */
  readonly glyphs: string[];
  readonly tones: (Tone | undefined)[];
  /** Whether every terminal agrees that each of its characters takes one column. */
  isSimple: boolean;
}

/** One row of a canvas. It keeps what was written, so that only what differs from the last is turned into cells. */
export class Row {
  private readonly segments: Segment[] = [];
  private cached: Cells | undefined;

  constructor(private readonly width: number) {}

  get cells(): Cells {
    this.cached ??= this.fill(
      { glyphs: new Array(this.width), tones: new Array(this.width), isSimple: true },
      [0, this.width],
    );
    return this.cached;
  }

  write(start: number, end: number, line: Line): void {
    if (line.length > 0) this.segments.push({ start, end, line });
    this.cached = undefined;
  }

  /** Takes over the cells of the row that it replaces. Gives the only columns in which the two can differ. */
  replace(old: Row): Extent | undefined {
    const extent = differing(old.segments, this.segments);
    const { cells } = old;
    if (!extent) this.cached = cells;
    else if (!cells.isSimple) return [0, this.width];
    else
      this.cached = this.fill({ ...cells, glyphs: cells.glyphs.slice(), tones: cells.tones.slice() }, extent);
    return extent;
  }

  private fill(cells: Cells, [from, to]: Extent): Cells {
    cells.glyphs.fill(' ', from, to);
    cells.tones.fill(undefined, from, to);
    for (const segment of this.segments) {
      if (segment.start < to && segment.end > from) fillSegment(cells, segment, from, to);
    }
    return cells;
  }
}

function fillSegment(cells: Cells, { start, end, line }: Segment, from: number, to: number): void {
  const { glyphs, tones } = cells;
  let column = start;
  for (const piece of piecesOf(line)) {
    const text = typeof piece === 'string' ? piece : piece.text;
    const tone = typeof piece === 'string' ? undefined : piece.tone;
    const isPlain = isSimple(text);
    const characters = isPlain ? text : graphemes(printable(text));
    for (let index = 0; index < characters.length; index++) {
      const glyph = characters[index] ?? '';
      const next = column + (isPlain ? 1 : widthOf(glyph));
      if (next > end) return;
      if (!isPlain) cells.isSimple &&= isSimple(glyph);
      for (let part = glyph; column < next; column++, part = '') {
        if (column < from || column >= to) continue;
        glyphs[column] = part;
        // A space looks the same in every tone, so it never needs repainting for one.
        tones[column] = glyph === ' ' ? undefined : tone;
      }
    }
  }
}

/** The columns of all the segments but those that both lists begin or end with. */
function differing(these: readonly Segment[], those: readonly Segment[]): Extent | undefined {
  const shorter = Math.min(these.length, those.length);
  let head = 0;
  while (head < shorter && isSameSegment(these[head], those[head])) head++;
  if (head === these.length && head === those.length) return undefined;
  let tail = 0;
  while (head + tail < shorter && isSameSegment(these.at(-1 - tail), those.at(-1 - tail))) tail++;
  const rest = [...these.slice(head, these.length - tail), ...those.slice(head, those.length - tail)];
  return [Math.min(...rest.map(({ start }) => start)), Math.max(...rest.map(({ end }) => end))];
}

function isSameSegment(a: Segment | undefined, b: Segment | undefined): boolean {
  if (!a || !b || a.start !== b.start || a.end !== b.end) return false;
  const { line: one } = a;
  const { line: other } = b;
  if (one === other) return true;
  if (typeof one === 'string' || typeof other === 'string' || one.length !== other.length) return false;
  return one.every((piece, index) => isSamePiece(piece, other[index]));
}

function isSamePiece(a: string | Span, b: string | Span | undefined): boolean {
  return (
    a === b || (typeof a === 'object' && typeof b === 'object' && a.text === b.text && a.tone === b.tone)
  );
}
