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

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A grid of characters. Whatever is written to it stays inside it, and can't give the terminal orders. */
export class Canvas {
  constructor(
    readonly width: number,
    readonly height: number,
    readonly rows: readonly Row[] = Array.from({ length: height }, () => blankRow(width)),
    private readonly left = 0,
  ) {}

  /** A part of this canvas, to be drawn on as if it were the whole. */
  part({ x, y, width, height }: Area): Canvas {
    return new Canvas(width, height, this.rows.slice(y, y + height), this.left + x);
  }

  /** The part in the middle, of at most this size. */
  centred(mostColumns: number, mostRows: number): Canvas {
    const [width, height] = [Math.min(this.width, mostColumns), Math.min(this.height, mostRows)];
    return this.part({ x: (this.width - width) >> 1, y: (this.height - height) >> 1, width, height });
  }

  get viewport(): Viewport {
    return { columns: this.width, rows: this.height };
  }

  /** Writes from column `x`, as much as fits in `width` columns. */
  write(x: number, y: number, line: Line, width = this.width - x): void {
    const row = this.rows[y];
    if (!row) return;
    const end = this.left + Math.min(this.width, x + width);
    let column = this.left + x;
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

function blankRow(width: number): Row {
  return {
    glyphs: new Array<string>(width).fill(' '),
    tones: new Array<Tone | undefined>(width).fill(undefined),
    isSimple: true,
  };
}
