import { inAscii } from '../../text/glyphs.js';
import type { Palette } from '../../text/palette.js';
import { isSimple } from '../../text/width.js';
import type { Canvas } from './canvas.js';
import { type Cells, type Extent, Row } from './row.js';

const CLEAR_SCREEN = '\x1b[H\x1b[2J';
const CLEAR_LINE = '\x1b[K';
/** Repainting this many unchanged cells is cheaper than moving the cursor past them. */
const SHORT_GAP = 5;

const moveTo = (x: number, y: number) => `\x1b[${y + 1};${x + 1}H`;

/** Works out the few bytes that turn what the terminal shows into the next canvas. */
export class Painter {
  private shown: Canvas | undefined;

  constructor(
    private readonly palette: Palette,
    public ascii: boolean,
  ) {}

  /** For when something else may have drawn on the terminal. */
  forget(): void {
    this.shown = undefined;
  }

  changesFor(canvas: Canvas): string {
    const before =
      this.shown?.width === canvas.width && this.shown.height === canvas.height ? this.shown : undefined;
    const blank = new Row(canvas.width);
    this.shown = canvas;
    const changes = canvas.rows.map((row, y) => this.rowChanges(before?.rows[y] ?? blank, row, y)).join('');
    return (before ? '' : CLEAR_SCREEN) + (this.ascii ? inAscii(changes) : changes);
  }

  private rowChanges(old: Row, row: Row, y: number): string {
    const extent = row.replace(old);
    const runs = extent ? changedRuns(old.cells, row.cells, extent) : [];
    if (runs.length === 0) return '';
    if (!old.cells.isSimple || !row.cells.isSimple) return this.wholeRow(row.cells, y);
    return runs.map(([start, end]) => moveTo(start, y) + this.painted(row.cells, start, end)).join('');
  }

  /** Terminals disagree on how wide some characters are, so the cursor is placed anew after each. */
  private wholeRow(row: Cells, y: number): string {
    let text = moveTo(0, y) + CLEAR_LINE;
    let start = 0;
    row.glyphs.forEach((glyph, x) => {
      if (isSimple(glyph) && x < row.glyphs.length - 1) return;
      text += moveTo(start, y) + this.painted(row, start, x + 1);
      start = x + 1;
      while (row.glyphs[start] === '') start++;
    });
    return text;
  }

  private painted({ glyphs, tones }: Cells, start: number, end: number): string {
    let text = '';
    for (let from = start, to = start; from < end; from = to) {
      const tone = tones[from];
      while (to < end && (tones[to] === tone || glyphs[to] === ' ')) to++;
      text += this.palette.paint(glyphs.slice(from, to).join(''), tone);
    }
    return text;
  }
}

function changedRuns(old: Cells, row: Cells, [from, to]: Extent): Extent[] {
  const runs: [number, number][] = [];
  for (let x = from; x < to; x++) {
    if (row.glyphs[x] === old.glyphs[x] && row.tones[x] === old.tones[x]) continue;
    const last = runs.at(-1);
    if (last && x - last[1] <= SHORT_GAP) last[1] = x + 1;
    else runs.push([x, x + 1]);
  }
  return runs;
}
