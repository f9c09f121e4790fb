import boxen from 'boxen';
import { type Line, type Tone, toned } from '../../engine/line.js';
import { Memo } from '../../engine/memo.js';
import type { Canvas } from '../terminal/canvas.js';

export interface Panel {
  readonly title: string;
  readonly tone: Tone;
  /** Of the inside. */
  readonly width: number;
  readonly lines: readonly Line[];
}

const borders = new Memo<string[]>(100);

/** boxen takes milliseconds over coloured text, so it draws each empty box once, and the canvas fills it. */
function border(title: string, width: number, height: number): string[] {
  return borders.get(`${width} ${height} ${title}`, () =>
    boxen('', { title, width: width + 2, height: height + 2, borderStyle: 'round' }).split('\n'),
  );
}

export function drawPanel(canvas: Canvas, x: number, y: number, { title, tone, width, lines }: Panel): void {
  const rows = border(title, width, lines.length).map((row) => [toned(tone, row)]);
  canvas.writeLines(x, y, rows);
  canvas.writeLines(x + 1, y + 1, lines, width);
}
