import type { Line } from '../../engine/line.js';
import type { Viewport } from '../../engine/scene.js';
import { Row } from './row.js';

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
    readonly rows: readonly Row[] = Array.from({ length: height }, () => new Row(width)),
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
    if (x < this.width) this.rows[y]?.write(this.left + x, this.left + Math.min(this.width, x + width), line);
  }

  writeLines(x: number, y: number, lines: readonly Line[], width?: number): void {
    lines.forEach((line, index) => {
      this.write(x, y + index, line, width);
    });
  }
}
