import { type Line, piecesOf, plainText } from '../../../../engine/line.js';
import { magnification, roomIn, SMALLEST_VIEWPORT, type Viewport } from '../../../../engine/scene.js';
import { widthOf } from '../../../../text/width.js';
import { LAND } from '../content/terms.js';

/** Two columns a square, so that the land looks square. */
export const SQUARE_WIDTH = 2;
/** Of a row of the status. The smallest board is as wide, with its border. */
export const STATUS_WIDTH = 38;
const STATUS_ROWS = 4;
/** From this scale up, the board is wide enough for the status to go in two columns. */
const WIDE = 3;

/** The size of the board in one window. */
export class Easel {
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
