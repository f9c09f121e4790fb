import { type Line, type Span, type Tone, toned } from '../engine/line.js';

/** How one square of a map looks, at any size. */
export interface Tile {
  readonly tone: Tone;
  /** What covers the square. With none it is blank. */
  readonly fill?: string;
  /** Which cells the fill is on, by columns and rows from the middle. Without it, all are. */
  isFilled?(across: number, down: number): boolean;
  /** Stands in the middle. */
  readonly mark?: string;
  /** Goes under the mark, in a square that has room for it. */
  readonly note?: string;
}

/** The cells that one square takes. */
export interface TileSize {
  readonly across: number;
  readonly down: number;
}

/** The row of a square that its mark is on. */
export function middleOf({ down }: TileSize): number {
  return Math.floor((down - 1) / 2);
}

/** What is drawn over one row of cells, such as scenery. It may have gaps, and it hides no mark or note. */
type Overlay = (row: number) => readonly (Span | undefined)[];

/** One row of squares, as rows of cells. */
export function tiled(tiles: readonly Tile[], size: TileSize, overlay?: Overlay): Span[][] {
  const { across } = size;
  return Array.from({ length: size.down }, (_, row) => {
    const spans: { text: string; tone: Tone }[] = [];
    const over = overlay?.(row) ?? [];
    const down = row - middleOf(size);
    for (const [index, tile] of tiles.entries()) {
      const label = labelOf(tile, down, across);
      const start = (across - label.length) >> 1;
      for (let column = 0; column < across; column++) {
        const own = column >= start ? label[column - start] : undefined;
        const cover = own ? undefined : over[index * across + column];
        const text = own ?? cover?.text ?? fillOf(tile, column - ((across - 1) >> 1), down);
        const { tone } = cover ?? tile;
        // Each span costs the screen time, so neighbours of one tone share one, and a space goes with any.
        const last = spans.at(-1);
        if (last && (last.tone === tone || text === ' ')) last.text += text;
        else spans.push({ text, tone });
      }
    }
    return spans;
  });
}

function labelOf({ mark = '', note = '' }: Tile, down: number, across: number): string {
  if (down === 0) return mark.slice(0, across);
  return down === 1 && note.length <= across ? note : '';
}

function fillOf({ fill = ' ', isFilled }: Tile, across: number, down: number): string {
  return !isFilled || isFilled(across, down) ? fill : ' ';
}

/** A line of a legend, or a part of one. */
export function explained(tone: Tone, symbol: string, meaning: string): Exclude<Line, string> {
  return [toned(tone, symbol), ` ${meaning}`];
}
