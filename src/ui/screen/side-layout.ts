import type { Line } from '../../engine/line.js';
import type { Scene } from '../../engine/scene.js';
import { wrapped } from '../../text/wrap.js';
import type { Canvas } from '../terminal/canvas.js';
import type { Controls } from './controls.js';
import { type Messages, messageRows } from './message-log.js';
import { drawBorder, MARGINS } from './panel.js';

/** A long menu scrolls rather than hide what was just said. */
const MESSAGE_ROWS = { fewest: 3, most: 7 };
/** Enough for a face. */
const FEWEST_PICTURE_ROWS = 3;
/** With its border. */
export const FEWEST_LOG_ROWS = MESSAGE_ROWS.most + 2;
/** What a log leaves for the picture, the facts and the menu. A plain scene, with no status, has only the menu. */
const DECISION_ROWS = { full: 18, plain: 8 };
/** Under a log the menu starts on one of these rows, so that a fact more or less doesn't move it. */
const MENU_STOPS = [5, 11];

export interface Side {
  readonly scene: Pick<Scene, 'picture' | 'facts' | 'status'>;
  readonly messages: Messages;
  /** Hints and refusals: said after the messages, and not logged. */
  readonly notices: readonly Line[];
  /** The menu, or the keys that apply now, in the room that is left. */
  readonly controls: Controls;
}

/** The column beside the board: what was said, what is faced, and what can be done. */
export function drawSide(canvas: Canvas, side: Side): void {
  if (canvas.height < DECISION_ROWS.full + FEWEST_LOG_ROWS) drawShortSide(canvas, side);
  else drawTallSide(canvas, side);
}

/** The log has a box of its own, whose edge moves only for a long menu or a long speech. */
function drawTallSide(canvas: Canvas, { scene, messages, notices, controls }: Side): void {
  const { width, height } = canvas;
  const facts = wrapped(scene.facts, width);
  const { fresh, reserved } = newsIn(width - MARGINS, height, messages, notices);
  const menu = controls(width, height - facts.length - reserved - 2);
  const free = height - facts.length - menu.length;
  const fewestLogRows = Math.min(free, Math.max(FEWEST_LOG_ROWS, fresh.length + 2));
  const top = [...pictureIn(scene, free - fewestLogRows), ...facts];
  const usualRows = scene.status.length > 0 ? DECISION_ROWS.full : DECISION_ROWS.plain;
  const decisionRows = Math.min(height - fewestLogRows, Math.max(usualRows, top.length + 1 + menu.length));
  const y = height - decisionRows;
  const stop = top.length === 0 ? 0 : (MENU_STOPS.find((row) => row > top.length) ?? top.length + 1);
  drawLog(canvas.part({ x: 0, y: 0, width, height: y }), { older: messages.older, fresh });
  canvas.writeLines(0, y, top);
  canvas.writeLines(0, Math.min(y + stop, height - menu.length), menu);
}

export function drawLog(canvas: Canvas, messages: Messages): void {
  const { width, height } = canvas;
  const inside = drawBorder(canvas, { x: 0, y: 0, width, height }, 'Messages', 'faint');
  const said = messageRows(messages, inside.width, inside.height);
  inside.writeLines(0, inside.height - said.length, said);
}

function drawShortSide(canvas: Canvas, { scene, messages, notices, controls }: Side): void {
  const { width, height } = canvas;
  const facts = wrapped(scene.facts, width);
  const { fresh, reserved } = newsIn(width, height, messages, notices);
  const menu = controls(width, height - facts.length - reserved);
  const free = height - facts.length - menu.length;
  // The picture gives up rows to let the turn be read whole. A long battle won't fit either way.
  const spare = free - (fresh.length > free ? reserved : fresh.length);
  // Facts that caption no picture go next to the menu, where they can't pass for an old message.
  const [top, bottom] =
    scene.picture.length > 0 ? [[...pictureIn(scene, spare), ...facts], menu] : [[], [...facts, ...menu]];
  const room = height - top.length - bottom.length;
  const gaps = Math.max(0, Math.min(2, room - fresh.length));
  const below = gaps > 0 && bottom.length > 0 ? 1 : 0;
  const above = gaps > below && top.length > 0 ? 1 : 0;
  const said = messageRows({ older: messages.older, fresh }, width, room - above - below);
  canvas.writeLines(0, 0, top);
  canvas.writeLines(0, height - bottom.length - below - said.length, said);
  canvas.writeLines(0, height - bottom.length, bottom);
}

/** The rows of what has just been said, and how many the menu must leave for them. */
function newsIn(width: number, height: number, messages: Messages, notices: readonly Line[]) {
  const urgent = wrapped(notices, width);
  const fresh = [...wrapped(messages.fresh.slice(-height), width), ...urgent];
  const reserved = Math.max(urgent.length, MESSAGE_ROWS.fewest, Math.min(fresh.length, MESSAGE_ROWS.most));
  return { fresh, reserved };
}

function pictureIn({ picture }: Side['scene'], rows: number): readonly Line[] {
  return rows >= FEWEST_PICTURE_ROWS ? picture.slice(0, rows) : [];
}
