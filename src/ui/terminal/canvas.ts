import { type Line, piecesOf, type Tone } from '../../engine/line.js';
import type { Viewport } from '../../engine/presenter.js';
import { printable } from '../../engine/words.js';
import { graphemes, isSimple, widthOf } from '../text/width.js';

export interface Row {
  /** A wide character is followed by an empty string, for its second column. */
  readonly glyphs: string[];
  readonly tones: (Tone | undefined)[];
  /** Whether every terminal agrees that each of its characters takes one column. */
  isSimple: boolean;
}

/** A grid of characters. Whatever is written to it stays inside it, and can't give the terminal orders. */
export class Canvas {
  readonly rows: readonly Row[];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.rows = Array.from({ length: height }, () => ({
      glyphs: new Array<string>(width).fill(' '),
      tones: new Array<Tone | undefined>(width).fill(undefined),
      isSimple: true,
    }));
  }

  get viewport(): Viewport {
    return { columns: this.width, rows: this.height };
  }

  /** Writes from column `x`, as much as fits in `width` columns. */
  write(x: number, y: number, line: Line, width = this.width - x): void {
    const row = this.rows[y];
    if (!row) return;
    const end = Math.min(this.width, x + width);
    let column = x;
    for (const piece of piecesOf(line)) {
      const { text, tone } = typeof piece === 'string' ? { text: piece, tone: undefined } : piece;
      const isPlain = isSimple(text);
      for (const glyph of isPlain ? text : graphemes(printable(text))) {
        const columns = isPlain ? 1 : widthOf(glyph);
        if (column + columns > end) return;
        row.isSimple &&= isPlain || isSimple(glyph);
        for (let part = 0; part < columns; part++, column++) {
          row.glyphs[column] = part === 0 ? glyph : '';
          // A space looks the same in every tone, so it never needs repainting for one.
          row.tones[column] = glyph === ' ' ? undefined : tone;
        }
      }
    }
  }

  writeLines(x: number, y: number, lines: readonly Line[], width?: number): void {
    for (const [index, line] of lines.entries()) this.write(x, y + index, line, width);
  }
}
