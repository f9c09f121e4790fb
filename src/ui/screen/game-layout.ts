import type { Frame } from '../../engine/frame.js';
import { toned } from '../../engine/line.js';
import type { Panel, Scene } from '../../engine/scene.js';
import type { Area, Canvas } from '../terminal/canvas.js';
import { drawHeading, drawKeys, type Heading, type KeyHelp, widestOf, wrapped } from './chrome.js';
import { planFor } from './floor-plan.js';
import { drawBorder, MARGINS } from './panel.js';
import { drawSide, type Side } from './side-layout.js';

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
  const { width, height, board, side, shelves } = planFor(whole.viewport, scene);
  const canvas = whole.centred(width, height);
  drawHeading(canvas, picture.heading, picture.frame, scene.accent);
  const goal = [toned('strong', ' Goal: '), scene.goal];
  // A long goal may overhang the picture, rather than move it.
  whole.centred(Math.max(width, widestOf([goal])), height).write(0, 1, goal);
  drawBoard(canvas, board.x, board.y, scene);
  canvas.writeLines(board.x, board.y + board.height, scene.status, board.width);
  const aboveSide = shelve(canvas, scene.panels ?? [], shelves).filter(({ x }) => x >= side.x);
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

/** Puts each panel on the first shelf that has room for it. Gives the areas that they took. */
function shelve(canvas: Canvas, panels: readonly Panel[], shelves: readonly Area[]): Area[] {
  const free = [...shelves];
  return panels.flatMap(({ title, tone = 'faint', lines }) => {
    for (const [index, shelf] of free.entries()) {
      if (lines.length === 0 || lines.length + 2 > shelf.height) continue;
      const rows = wrapped(lines, shelf.width - MARGINS);
      const area = { ...shelf, height: rows.length + 2 };
      if (area.height > shelf.height) continue;
      drawBorder(canvas, area, title, tone).writeLines(0, 0, rows);
      free[index] = { ...shelf, y: shelf.y + area.height, height: shelf.height - area.height };
      return [area];
    }
    return [];
  });
}
