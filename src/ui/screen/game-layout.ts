import type { Frame } from '../../engine/frame.js';
import { type Line, toned } from '../../engine/line.js';
import type { Scene } from '../../engine/presenter.js';
import type { Canvas } from '../terminal/canvas.js';
import { drawHeading, drawKeys, type Heading, inTone, type KeyHelp, wrapped } from './chrome.js';
import type { Messages } from './message-log.js';
import { drawBoard } from './panel.js';

const TOP = 2;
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
export function drawGame(canvas: Canvas, picture: GamePicture): void {
  const { accent, goal, board, boardTitle, boardWidth, status } = picture.scene;
  drawHeading(canvas, picture.heading, picture.frame, accent);
  canvas.write(1, 1, [toned('strong', 'Goal: '), goal]);
  drawBoard(canvas, 0, TOP, { title: boardTitle, tone: accent, width: boardWidth, lines: board });
  canvas.writeLines(0, TOP + board.length + 2, status, boardWidth + 2);
  drawRightSide(canvas, boardWidth + 4, picture);
  drawKeys(canvas, picture.keys);
}

function drawRightSide(canvas: Canvas, x: number, { scene, messages, notices, controls }: GamePicture): void {
  const width = canvas.width - x;
  const height = canvas.height - TOP - 1;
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
  canvas.writeLines(x, TOP, top);
  canvas.writeLines(x, TOP + height - menu.length - below - said.length, said);
  canvas.writeLines(x, TOP + height - menu.length, menu);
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
