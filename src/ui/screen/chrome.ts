import { isDailySeed } from '../../app/seeds.js';
import type { Session } from '../../app/session.js';
import type { Frame } from '../../engine/frame.js';
import { type Line, piecesOf, plainText, type Span, type Tone, toned } from '../../engine/line.js';
import type { Presenter } from '../../engine/presenter.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Settings } from '../../engine/settings.js';
import { isDeceptive, unmistakable } from '../../engine/words.js';
import { clipped, widthOf } from '../../text/width.js';
import { wrap } from '../../text/wrap.js';
import { turnLabel } from '../summaries.js';
import type { Canvas } from '../terminal/canvas.js';
import type { Keyboard } from '../terminal/keyboard.js';

export type KeyHelp = readonly [key: string, meaning: string];

/** Help that is written with hotkeys, as it is to be shown. */
export function asPressed(keyboard: Keyboard, keys: readonly KeyHelp[]): KeyHelp[] {
  return keys.map(([hotkey, meaning]) => [keyboard.keyFor(hotkey), meaning]);
}

export function wrapped(lines: readonly Line[], width: number): Line[] {
  return lines.flatMap((line) => wrap(line, width, widthOf));
}

export function widestOf(lines: readonly Line[]): number {
  return lines.reduce((most, line) => Math.max(most, widthOf(plainText(line))), 0);
}

export function inTone(tone: Tone, line: Line): Line {
  return [toned(tone, plainText(line))];
}

function keyLine(keys: readonly KeyHelp[]): (string | Span)[] {
  return keys.flatMap(([key, meaning], index) => [
    index > 0 ? '  ' : '',
    toned('player', key),
    ` ${meaning}`,
  ]);
}

/** As many items to a row as fit, none of them split. */
export function packed(items: readonly Line[], width: number): Line[] {
  const rows: (string | Span)[][] = [];
  for (const item of items) {
    const pieces = piecesOf(item);
    const row = rows.at(-1);
    if (row && widthOf(`${plainText(row)}  ${plainText(item)}`) <= width) row.push('  ', ...pieces);
    else rows.push([...pieces]);
  }
  return wrapped(rows, width);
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

export interface Heading {
  readonly title: string;
  readonly player: string;
  readonly presenter: Presenter;
}

export function headingFor(ruleset: Ruleset, { seed, name }: Settings, note?: string): Heading {
  const notes = [...(isDailySeed(seed) ? [`daily ${seed}`] : []), ...(note ? [note] : [])];
  if (isDeceptive(seed)) notes.push(`seed ${clipped(unmistakable(seed), 16)}`);
  return {
    title: ruleset.title.toUpperCase() + (notes.length > 0 ? ` (${notes.join(', ')})` : ''),
    player: name,
    presenter: ruleset.presenter,
  };
}

export function headingOf({ ruleset, game, files }: Session): Heading {
  return headingFor(ruleset, game.settings, files?.isRepeat ? 'repeat' : undefined);
}

/** The top row of a game. */
export function drawHeading(
  canvas: Canvas,
  { title, player, presenter }: Heading,
  frame: Frame,
  accent: Tone,
): void {
  const tally = `${turnLabel(presenter, frame).padEnd(9)} Score ${String(frame.view.score).padEnd(4)}`;
  const left = [toned(accent, title), '  ', toned('strong', player)];
  canvas.write(1, 0, left, canvas.width - tally.length - 3);
  canvas.write(canvas.width - tally.length, 0, tally);
}
