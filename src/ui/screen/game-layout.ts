import type { Frame } from '../../engine/frame.js';
import { toned } from '../../engine/line.js';
import { PANEL_WIDTH, type Panel, roomIn, type Scene, type Viewport } from '../../engine/scene.js';
import { widestOf, wrapped } from '../../text/wrap.js';
import type { Area, Canvas } from '../terminal/canvas.js';
import { drawHeading, type Heading } from './heading.js';
import { drawKeys, type KeyHelp } from './key-help.js';
import { drawBorder, MARGINS } from './panel.js';
import { drawSide, type Side } from './side-layout.js';

/** The heading and the goal are above everything, and the keys below. */
const TOP = 2;
const BOTTOM = 1;
/** A panel, with its border and padding. */
const PANEL_COLUMNS = PANEL_WIDTH + 4;
/** The words beside a board are at most two panels wide. */
export const SIDE_COLUMNS = { withSidebar: 46, most: 2 * PANEL_COLUMNS + 1 };
/** Enough for the heading, the keys and most goals. */
const FEWEST_COLUMNS = 100;
/** A short board still gets a long log. Panels that have no sidebar need every row that there is. */
const FEWEST_ROWS = { plain: 32, withSidebar: 44 };
/** Kept for the status, so that a line more or less doesn't move the picture. */
const STATUS_ROWS = 8;

/** Where the parts of a game go. It rests only on what stays the same from turn to turn. */
interface GameAreas {
  /** Of the whole picture. */
  readonly width: number;
  readonly height: number;
  /** With its border. */
  readonly board: Area;
  /** For the messages, the picture, the facts and the menu. */
  readonly side: Area;
  /** The columns that panels may be stacked in, the best first. The last are the top of the side. */
  readonly panelColumns: readonly Area[];
}

export interface GamePicture extends Side {
  readonly heading: Heading;
  /** For the turn and the score. */
  readonly frame: Frame;
  readonly scene: Scene;
  readonly keys: readonly KeyHelp[];
}

/** The one layout of every game, in play and in replays. */
export function drawGame(whole: Canvas, picture: GamePicture): void {
  const { scene } = picture;
  const { width, height, board, side, panelColumns } = areasFor(whole.viewport, scene);
  const canvas = whole.centred(width, height);
  drawHeading(canvas, picture.heading, picture.frame, scene.accent);
  const goal = [toned('strong', ' Goal: '), scene.goal];
  // A long goal may overhang the picture, rather than move it.
  whole.centred(Math.max(width, widestOf([goal])), height).write(0, 1, goal);
  drawBoard(canvas, board.x, board.y, scene);
  canvas.writeLines(board.x, board.y + board.height, scene.status, board.width);
  const aboveSide = drawPanels(canvas, scene.panels ?? [], panelColumns).filter(({ x }) => x >= side.x);
  const y = Math.max(side.y, ...aboveSide.map((area) => area.y + area.height));
  drawSide(canvas.part({ ...side, y, height: side.y + side.height - y }), picture);
  drawKeys(canvas, picture.keys);
}

/** The board in its border, or the stage in its place. */
export function drawBoard(canvas: Canvas, x: number, y: number, scene: Scene): void {
  const { accent, board, boardTitle, boardWidth, stage } = scene;
  const area = { x, y, width: boardWidth + 2, height: board.length + 2 };
  const inside = drawBorder(canvas, area, stage?.title ?? boardTitle, stage?.tone ?? accent, 0);
  if (stage) inside.centred(widestOf(stage.lines), stage.lines.length).writeLines(0, 0, stage.lines);
  else inside.writeLines(0, 0, board);
}

/** Puts each panel in the first column that has room for it. Gives the areas that they took. */
function drawPanels(canvas: Canvas, panels: readonly Panel[], panelColumns: readonly Area[]): Area[] {
  const free = [...panelColumns];
  return panels.flatMap(({ title, tone = 'faint', lines }) => {
    for (const [index, column] of free.entries()) {
      if (lines.length === 0 || lines.length + 2 > column.height) continue;
      const rows = wrapped(lines, column.width - MARGINS);
      const area = { ...column, height: rows.length + 2 };
      if (area.height > column.height) continue;
      drawBorder(canvas, area, title, tone).writeLines(0, 0, rows);
      free[index] = { ...column, y: column.y + area.height, height: column.height - area.height };
      return [area];
    }
    return [];
  });
}

function areasFor(viewport: Viewport, { board, boardWidth, status, panels = [] }: Scene): GameAreas {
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
    panelColumns: [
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
