import type { Point } from '../../../engine/grid.js';
import type { Span, Tone } from '../../../engine/line.js';
import { widthOf } from '../../../ui/text/width.js';
import type { Landmark } from '../content/types.js';
import { SQUARE_WIDTH } from './easel.js';
import { middleOf } from './tiles.js';

/** In a landmark's drawing, the square of whoever is there. */
const ANCHOR = '@';

/** Something on the map, with what is drawn round it. */
export interface Pin extends Point {
  readonly name: string;
  readonly tone: Tone;
  readonly landmark?: Landmark | undefined;
  /** One character, after its mark. */
  readonly badge?: string | undefined;
}

/** A sheet to lay over the ground: landmarks, badges and, on a large map, names. */
export class Scenery {
  private readonly rows: (Span | undefined)[][];
  private readonly width: number;
  private readonly labels: { row: number; left: number; right: number }[] = [];

  constructor(
    pins: readonly Pin[],
    land: { readonly width: number; readonly height: number },
    private readonly scale: number,
  ) {
    this.rows = Array.from({ length: land.height * scale }, () => []);
    this.width = land.width * SQUARE_WIDTH * scale;
    const drawn = pins.map((pin) => ({ pin, ...this.draw(pin) }));
    for (const { badge, tone, ...square } of pins) {
      const { column, row } = middleOf(square, scale);
      if (badge) this.write(badge, tone, column + (scale > 1 ? 2 : 1), row);
    }
    if (scale === 1) return;
    for (const pin of pins) this.label(pin, pin, [1, -1]);
    for (const { pin, above, below } of drawn)
      if (pin.landmark)
        this.label(pin.landmark, pin, [-above - 1, -above - 2, below + 1, below + 2, below + 3]);
  }

  /** It has gaps, where the ground shows. */
  rowAt(row: number): readonly (Span | undefined)[] {
    return this.rows[row] ?? [];
  }

  /** Gives the rows that the drawing takes above and below its pin. */
  private draw({ landmark, ...square }: Pin): { above: number; below: number } {
    if (!landmark) return { above: 0, below: 0 };
    const art = (this.scale > 1 && landmark.large) || landmark.small;
    const above = Math.max(
      0,
      art.findIndex((line) => line.includes(ANCHOR)),
    );
    const { column, row } = middleOf(square, this.scale);
    const left = column - Math.max(0, art[above]?.indexOf(ANCHOR) ?? 0);
    for (const [index, line] of art.entries()) {
      const indent = line.length - line.trimStart().length;
      this.write(line.trim().replaceAll(ANCHOR, ' '), landmark.tone, left + indent, row - above + index);
    }
    return { above, below: art.length - 1 - above };
  }

  /** At the first of these `drops` below the square that is clear of other labels, and of any square's middle. */
  private label({ name, tone }: Pick<Pin, 'name' | 'tone'>, square: Point, drops: readonly number[]): void {
    const middle = middleOf(square, this.scale);
    const text = ` ${name} `;
    const left = Math.max(0, Math.min(this.width - text.length, middle.column - (text.length >> 1)));
    const right = left + text.length - 1;
    const isTaken = (row: number) =>
      this.labels.some((other) => other.row === row && other.left < right && left < other.right);
    const row = drops
      .filter((drop) => drop % this.scale !== 0)
      .map((drop) => middle.row + drop)
      .find((candidate) => this.rows[candidate] && !isTaken(candidate));
    // A wide character would push the rest of its row out of line.
    if (row === undefined || widthOf(text) !== text.length) return;
    this.labels.push({ row, left, right });
    this.write(text, tone, left, row);
  }

  private write(text: string, tone: Tone, left: number, row: number): void {
    const cells = this.rows[row] ?? [];
    for (const [index, glyph] of [...text].entries())
      if (left + index >= 0) cells[left + index] = { text: glyph, tone };
  }
}
