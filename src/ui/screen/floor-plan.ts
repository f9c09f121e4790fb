import { PANEL_WIDTH, roomIn, type Scene, type Viewport } from '../../engine/scene.js';
import type { Area } from '../terminal/canvas.js';

/** The heading and the goal are above everything, and the keys below. */
const TOP = 2;
const BOTTOM = 1;
/** A panel, with its border and padding. */
const PANEL_COLUMNS = PANEL_WIDTH + 4;
/** Lines any longer are hard to read. */
const SIDE_COLUMNS = { withSidebar: 46, most: 2 * PANEL_COLUMNS + 1 };
/** Enough for the heading, the keys and most goals. */
const FEWEST_COLUMNS = 100;
/** A short board still gets a long log. Panels that have no sidebar need every row that there is. */
const FEWEST_ROWS = { plain: 32, withSidebar: 44 };
/** Kept for the status, so that a line more or less doesn't move the picture. */
const STATUS_ROWS = 8;

/** Where the parts of a game go. It rests only on what stays the same from turn to turn. */
export interface FloorPlan {
  /** Of the whole picture. */
  readonly width: number;
  readonly height: number;
  /** With its border. */
  readonly board: Area;
  /** For the messages, the picture, the facts and the menu. */
  readonly side: Area;
  /** The columns that panels may be stacked in, the best first. The last are the top of the side. */
  readonly shelves: readonly Area[];
}

export function planFor(viewport: Viewport, { board, boardWidth, status, panels = [] }: Scene): FloorPlan {
  const spare = viewport.columns - boardWidth - 4;
  const hasSidebar = panels.length > 0 && spare > SIDE_COLUMNS.withSidebar + PANEL_COLUMNS;
  const fewest = hasSidebar ? FEWEST_ROWS.withSidebar : panels.length > 0 ? viewport.rows : FEWEST_ROWS.plain;
  const wanted = TOP + board.length + 2 + Math.max(STATUS_ROWS, status.length) + BOTTOM;
  const height = Math.min(viewport.rows, Math.max(fewest, wanted));
  const rows = height - TOP - BOTTOM;
  const left = hasSidebar ? PANEL_COLUMNS + 1 : 0;
  const side = {
    x: left + boardWidth + 4,
    y: TOP,
    width: Math.min(SIDE_COLUMNS.most, spare - left),
    height: rows,
  };
  const taken = board.length + 2 + status.length;
  return {
    width: Math.max(side.x + side.width, Math.min(viewport.columns, FEWEST_COLUMNS)),
    height,
    board: { x: left, y: TOP, width: boardWidth + 2, height: board.length + 2 },
    side,
    shelves: [
      ...(hasSidebar ? [{ x: 0, y: TOP, width: PANEL_COLUMNS, height: rows }] : []),
      ...inColumns({ x: left, y: TOP + taken, width: boardWidth + 2, height: rows - taken }),
      ...inColumns({ ...side, height: roomIn({ ...viewport, rows: height }).panelRows }),
    ],
  };
}

/** As many columns as a panel fits in, which together fill the area. */
function inColumns(area: Area): Area[] {
  const count = Math.floor(area.width / PANEL_COLUMNS);
  const edge = (index: number) => Math.round((index * area.width) / count);
  return Array.from({ length: count }, (_, index) => ({
    ...area,
    x: area.x + edge(index),
    width: edge(index + 1) - edge(index),
  }));
}
