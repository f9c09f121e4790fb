import type { Choice, Frame } from '../../engine/frame.js';
import { type Line, type Span, toned } from '../../engine/line.js';
import type { Presenter } from '../../engine/presenter.js';
import { clipped } from '../../text/width.js';
import { packed } from '../../text/wrap.js';
import type { Canvas } from '../terminal/canvas.js';
import type { Keyboard } from '../terminal/keyboard.js';

export type KeyHelp = readonly [key: string, meaning: string];

/** What the row of keys has room for. */
const LONGEST_LABEL = 32;

const ALWAYS: readonly KeyHelp[] = [
  ['h', 'hint'],
  ['m', 'messages'],
  ['?', 'help'],
  ['q', 'save and quit'],
];

export const LIST_KEYS: readonly KeyHelp[] = [
  ['↑↓ Enter', 'choose'],
  ['Esc', 'back'],
];
export const SKIP_KEYS: readonly KeyHelp[] = [['Space', 'skip'], ...ALWAYS];
export const RUN_KEYS: readonly KeyHelp[] = [['Esc', 'stop'], ...SKIP_KEYS];

export function walkingKeyHelp(letters: string): KeyHelp[] {
  return [[`${letters}/arrows`, 'move'], ...ALWAYS];
}

export function menuKeyHelp(wayOut: Choice | undefined): KeyHelp[] {
  const escapeKey: KeyHelp[] = wayOut ? [['Esc', wayOut.id]] : [];
  return [['↑↓ Enter', 'choose'], ...escapeKey, ...ALWAYS];
}

export function unfinishedNumberHelp(digits: string, rows: readonly Choice[]): KeyHelp[] {
  return [
    ['Enter', `for ${digits}, ${clipped(rows[Number(digits) - 1]?.label ?? '', LONGEST_LABEL)}`],
    ['another digit', `for ${digits}0${rows.length > Number(`${digits}0`) ? ` to ${rows.length}` : ''}`],
  ];
}

/** The game's own pages and shortcuts. */
export function extraKeys(presenter: Presenter, frame: Frame): KeyHelp[] {
  return [
    ...presenter.shortcuts(frame).map(({ hotkey, label }): KeyHelp => [hotkey, label.toLowerCase()]),
    ...presenter.pages(frame).map(({ hotkey, title }): KeyHelp => [hotkey, title.toLowerCase()]),
  ];
}

/** Help that is written with hotkeys, as it is to be shown. */
export function asPressed(keyboard: Keyboard, keys: readonly KeyHelp[]): KeyHelp[] {
  return keys.map(([hotkey, meaning]) => [keyboard.keyFor(hotkey), meaning]);
}

function keyLine(keys: readonly KeyHelp[]): (string | Span)[] {
  return keys.flatMap(([key, meaning], index) => [
    index > 0 ? '  ' : '',
    toned('player', key),
    ` ${meaning}`,
  ]);
}

export function keyRows(keys: readonly KeyHelp[], width: number): Line[] {
  return packed(
    keys.map((key) => keyLine([key])),
    width,
  );
}

/** The last row of every screen. */
export function drawKeys(canvas: Canvas, keys: readonly KeyHelp[], y = canvas.height - 1): void {
  canvas.write(1, y, keyLine(keys));
}
