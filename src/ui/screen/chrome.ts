import type { Frame } from '../../core/frame.js';
import { type Line, plainText, type Span, type Tone, toned } from '../../core/text.js';
import type { Canvas } from '../terminal/canvas.js';
import { widthOf } from '../width.js';
import { wrap } from '../wrap.js';

export type KeyHelp = readonly [key: string, meaning: string];

export function wrapped(lines: readonly Line[], width: number): Line[] {
  return lines.flatMap((line) => wrap(line, width, widthOf));
}

export function inTone(tone: Tone, line: Line): Line {
  return [toned(tone, plainText(line))];
}

export function keyLine(keys: readonly KeyHelp[]): (string | Span)[] {
  return keys.flatMap(([key, meaning], index) => [
    index > 0 ? '  ' : '',
    toned('player', key),
    ` ${meaning}`,
  ]);
}

/** As many keys to a row as fit, none of them split. */
export function keyRows(keys: readonly KeyHelp[], width: number): Line[] {
  const rows: KeyHelp[][] = [];
  for (const key of keys) {
    const row = rows.at(-1);
    if (row && widthOf(plainText(keyLine([...row, key]))) <= width) row.push(key);
    else rows.push([key]);
  }
  return wrapped(rows.map(keyLine), width);
}

/** The bottom row of every screen. */
export function drawKeys(canvas: Canvas, keys: readonly KeyHelp[]): void {
  canvas.write(1, canvas.height - 1, keyLine(keys));
}

export interface Heading {
  readonly title: string;
  readonly player: string;
  readonly frame: Frame;
}

/** The top row of a game. */
export function drawHeading(canvas: Canvas, { title, player, frame }: Heading, accent: Tone): void {
  const tally = `Turn ${String(frame.turn).padEnd(4)} Score ${String(frame.view.score).padEnd(4)}`;
  const left = [toned(accent, title.toUpperCase()), '  ', toned('strong', player)];
  canvas.write(1, 0, left, canvas.width - tally.length - 3);
  canvas.write(canvas.width - tally.length, 0, tally);
}
