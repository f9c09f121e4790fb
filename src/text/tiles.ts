import { type Line, type Span, type Tone, toned } from '../engine/line.js';

/** How one square of a map looks, at any size. */
export interface Tile {
  readonly tone: Tone;
  /** What covers the square. With none it is blank. */
  readonly fill?: string;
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

/** One row of squares, as rows of cells. Neighbours of one tone share a span, which keeps painting cheap. */
export function tiled(tiles: readonly Tile[], size: TileSize): Span[][] {
  return Array.from({ length: size.down }, (_, row) => {
    const spans: { text: string; tone: Tone }[] = [];
    for (const tile of tiles) {
      const text = cellsOf(tile, row - middleOf(size), size.across);
      const last = spans.at(-1);
      if (last?.tone === tile.tone) last.text += text;
      else spans.push({ text, tone: tile.tone });
    }
    return spans;
  });
}

function cellsOf({ fill = ' ', mark = '', note = '' }: Tile, belowMiddle: number, across: number): string {
  const fitting = belowMiddle === 1 && note.length <= across ? note : '';
  const text = belowMiddle === 0 ? mark.slice(0, across) : fitting;
  return (fill.repeat((across - text.length) / 2) + text).padEnd(across, fill);
}

/** A line of a legend, or a part of one. */
export function explained(tone: Tone, symbol: string, meaning: string): Exclude<Line, string> {
  return [toned(tone, symbol), ` ${meaning}`];
}
