import type { Point } from '../../../../engine/grid.js';
import { type Line, piecesOf, plainText, toned } from '../../../../engine/line.js';
import { magnification, roomIn, SMALLEST_VIEWPORT, type Viewport } from '../../../../engine/scene.js';
import { widthOf } from '../../../../text/width.js';
import type { Tale } from '../content/tale-shape.js';
import { LAND } from '../content/terms.js';

/** Two columns a square, so that the land looks square. */
export const SQUARE_WIDTH = 2;
/** Of a row of the status. The smallest board is as wide, with its border. */
export const STATUS_WIDTH = 38;
const STATUS_ROWS = 4;
/** From this scale up, the board is wide enough for the status to go in two columns. */
const WIDE = 3;

/** The size of the board in one window. */
export class BoardLayout {
  /** How many times over the map is drawn. */
  readonly scale: number;
  readonly width: number;
  readonly height: number;
  /** The smallest window has no room for panels, so none is made for it. */
  readonly hasPanels: boolean;
  /** The most lines that a panel is sure of room for. */
  readonly panelLines: number;

  constructor(viewport: Viewport) {
    const mapWidth = SQUARE_WIDTH * LAND.width;
    const scaleOver = (statusRows: number) => magnification(viewport, mapWidth + 1, LAND.height, statusRows);
    const widest = scaleOver(STATUS_ROWS / 2);
    this.scale = widest >= WIDE ? widest : scaleOver(STATUS_ROWS);
    this.width = Math.max(STATUS_WIDTH - 2, mapWidth * this.scale + 2);
    this.height = LAND.height * this.scale;
    this.panelLines = roomIn(viewport).panelRows - 2;
    this.hasPanels = viewport.columns > SMALLEST_VIEWPORT.columns || viewport.rows > SMALLEST_VIEWPORT.rows;
  }

  /** A whole board, with lines of at most `width` columns in the middle of it. */
  centred(lines: readonly Line[], width: number): Line[] {
    const margin = ' '.repeat(Math.max(0, (this.width - width) >> 1));
    const above = Math.max(0, (this.height - lines.length) >> 1);
    return Array.from({ length: this.height }, (_, row) => [margin, ...piecesOf(lines[row - above] ?? '')]);
  }

  status(rows: readonly Line[]): readonly Line[] {
    if (this.scale < WIDE) return rows;
    const half = STATUS_ROWS / 2;
    return rows
      .slice(0, half)
      .map((left, row) => [...piecesOf(filled(left, this.width >> 1)), ...piecesOf(rows[row + half] ?? '')]);
  }
}

/** Padded to `width` columns, with this share of the padding on its left. */
export function filled(line: Line, width: number, share = 0): Line {
  const spare = Math.max(0, width - widthOf(plainText(line)));
  const left = Math.floor(spare * share);
  return [' '.repeat(left), ...piecesOf(line), ' '.repeat(spare - left)];
}

/** The rows that are kept clear above a fight, and below it. */
const CLEARANCE = 2;
/** In columns, and with no common factor, so that no pattern shows. */
const GAPS = [17, 23, 13, 29, 19];

/** A whole board, with `lines` in the middle. What they leave of a large one is night sky and wild ground. */
export function withBackdrop(
  { ground: { wild } }: Tale,
  layout: BoardLayout,
  lines: readonly Line[],
): Line[] {
  const { width, height, scale } = layout;
  const depth = Math.min(2 * scale, ((height - lines.length) >> 1) - CLEARANCE);
  const strewn = (glyph: string, gap: number, row: number) =>
    glyph
      .padEnd(gap)
      .repeat(width)
      .slice((row * row * 7) % gap)
      .slice(0, width - 2);
  // Lines that fill the width keep a stage still while its portrait moves.
  return layout.centred(lines, width).map((line, row) => {
    const fromFoot = height - 1 - row;
    if (scale === 1 || Math.min(row, fromFoot) >= depth) return filled(line, width);
    return row < depth
      ? [' ', toned('faint', strewn('·', GAPS[row % GAPS.length] ?? width, row + 1))]
      : [' ', toned(wild.tone, strewn(wild.glyph, 2 + fromFoot * fromFoot, row))];
  });
}

/** The column and row of the middle of a square. */
export function centreOf({ x, y }: Point, scale: number): { column: number; row: number } {
  return { column: x * SQUARE_WIDTH * scale + scale - 1, row: y * scale + ((scale - 1) >> 1) };
}
