import type { Frame } from '../../engine/frame.js';
import { type Line, piecesOf, plainText, toned } from '../../engine/line.js';
import type { Panel, Scene } from '../../engine/presenter.js';
import type { Area, Canvas } from '../terminal/canvas.js';
import { widthOf } from '../text/width.js';
import { drawHeading, drawKeys, type Heading, inTone, type KeyHelp, wrapped } from './chrome.js';
import { planFor } from './floor-plan.js';
import type { Messages } from './message-log.js';
import { drawBoard } from './panel.js';

/** For the picture, the facts and the menu, under a log. */
const DECISION_ROWS = 18;
const FEWEST_LOG_ROWS = 9;
/** A long menu scrolls rather than hide what was just said. */
const MESSAGE_ROWS = { fewest: 3, most: 7 };
/** Enough for a face. */
const FEWEST_PICTURE_ROWS = 3;

export interface GamePicture {
  readonly heading: Heading;
  /** For the turn and the score. */
  readonly frame: Frame;
  readonly scene: Scene;
  readonly messages: Messages;
  /** Hints and refusals: said after the messages, and not logged. */
  readonly notices: readonly Line[];
  /** The menu, or the keys that apply now, in the room that is left. */
  controls(width: number, height: number): readonly Line[];
  readonly keys: readonly KeyHelp[];
}

/** The one layout of every game, in play and in replays. */
export function drawGame(whole: Canvas, picture: GamePicture): void {
  const { scene } = picture;
  const plan = planFor(whole.viewport, scene);
  const canvas = whole.centred(plan.width, plan.height);
  const { board, side } = plan;
  drawHeading(canvas, picture.heading, picture.frame, scene.accent);
  canvas.write(1, 1, [toned('strong', 'Goal: '), scene.goal]);
  drawBoardOrStage(canvas.part(board), scene);
  canvas.writeLines(board.x, board.y + board.height, scene.status, board.width);
  const beside = shelve(canvas, scene.panels ?? [], plan.shelves).filter(({ x }) => x >= side.x);
  const y = Math.max(side.y, ...beside.map((area) => area.y + area.height));
  const rest = canvas.part({ ...side, y, height: side.y + side.height - y });
  if (rest.height < DECISION_ROWS + FEWEST_LOG_ROWS) drawShortSide(rest, picture);
  else drawTallSide(rest, picture);
  drawKeys(canvas, picture.keys);
}

function drawBoardOrStage(canvas: Canvas, { accent, board, boardTitle, boardWidth, stage }: Scene): void {
  const box = { title: stage?.title ?? boardTitle, tone: stage?.tone ?? accent, width: boardWidth };
  drawBoard(canvas, 0, 0, { ...box, lines: stage ? board.map(() => '') : board });
  if (!stage) return;
  const width = Math.max(0, ...stage.lines.map((line) => widthOf(plainText(line))));
  canvas
    .centred(Math.min(width, boardWidth), Math.min(stage.lines.length, board.length))
    .writeLines(0, 0, stage.lines);
}

/** Puts each panel on the first shelf that has room for it. Gives the areas that they took. */
function shelve(canvas: Canvas, panels: readonly Panel[], shelves: readonly Area[]): Area[] {
  const free = [...shelves];
  return panels.flatMap(({ title, tone = 'faint', lines }) => {
    for (const [index, shelf] of free.entries()) {
      const rows = wrapped(lines, shelf.width - 4);
      const height = rows.length + 2;
      if (rows.length === 0 || height > shelf.height) continue;
      drawBoard(canvas, shelf.x, shelf.y, {
        title,
        tone,
        width: shelf.width - 2,
        lines: rows.map((row) => [' ', ...piecesOf(row)]),
      });
      free[index] = { ...shelf, y: shelf.y + height, height: shelf.height - height };
      return [{ ...shelf, height }];
    }
    return [];
  });
}

/** The log has a box of its own, and gives up rows only to a long menu. */
function drawTallSide(canvas: Canvas, { scene, messages, notices, controls }: GamePicture): void {
  const { width, height } = canvas;
  const facts = wrapped(scene.facts, width);
  const urgent = wrapped(notices, width);
  const menu = controls(width, height - FEWEST_LOG_ROWS - facts.length - urgent.length - 1);
  const below = [...facts, '', ...urgent, ...menu];
  const decision = [
    ...scene.picture.slice(0, Math.max(0, height - FEWEST_LOG_ROWS - below.length)),
    ...below,
  ];
  const rows = height - Math.max(DECISION_ROWS, decision.length) - 2;
  const said = messageRows(messages, width - 4, rows);
  const lines = Array.from({ length: rows }, (_, row) => [
    ' ',
    ...piecesOf(said[row - rows + said.length] ?? ''),
  ]);
  drawBoard(canvas, 0, 0, { title: 'Messages', tone: 'faint', width: width - 2, lines });
  canvas.writeLines(0, rows + 2, decision);
}

function drawShortSide(canvas: Canvas, { scene, messages, notices, controls }: GamePicture): void {
  const { width, height } = canvas;
  const facts = wrapped(scene.facts, width);
  const urgent = wrapped(notices, width);
  const fresh = [...wrapped(messages.fresh.slice(-height), width), ...urgent];
  const reserved = Math.max(urgent.length, MESSAGE_ROWS.fewest, Math.min(fresh.length, MESSAGE_ROWS.most));
  const menu = controls(width, height - facts.length - reserved);
  const free = height - facts.length - menu.length;
  // The picture gives up rows to let the turn be read whole. A long battle won't fit either way.
  const spare = free - (fresh.length > free ? reserved : fresh.length);
  const top = [...(spare >= FEWEST_PICTURE_ROWS ? scene.picture.slice(0, spare) : []), ...facts];
  const room = height - top.length - menu.length;
  const gaps = Math.max(0, Math.min(2, room - fresh.length));
  const below = gaps > 0 && menu.length > 0 ? 1 : 0;
  const above = gaps > below && top.length > 0 ? 1 : 0;
  const said = messageRows({ older: messages.older, fresh }, width, room - above - below);
  canvas.writeLines(0, 0, top);
  canvas.writeLines(0, height - menu.length - below - said.length, said);
  canvas.writeLines(0, height - menu.length, menu);
}

/** The latest messages that fit in `height` rows, the older ones faint. */
export function messageRows({ older, fresh }: Messages, width: number, height: number): Line[] {
  const rows = wrapped(fresh, width);
  if (rows.length > height) {
    return height < 2
      ? rows.slice(rows.length - height)
      : [[toned('faint', '↑ press m for the rest')], ...rows.slice(1 - height)];
  }
  // A speech stands clear of what went before it.
  if (rows.length > 2 && rows.length < height) rows.unshift('');
  for (const message of older.toReversed()) {
    const faded = wrapped([inTone('faint', message)], width);
    if (rows.length + faded.length > height) break;
    rows.unshift(...faded);
  }
  return rows;
}
