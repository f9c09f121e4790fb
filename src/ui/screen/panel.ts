import boxen from 'boxen';
import { type Line, piecesOf, type Tone, toned } from '../../engine/line.js';
import { Memo } from '../../engine/memo.js';
import { printable } from '../../engine/words.js';
import type { Canvas } from '../terminal/canvas.js';
import { fromMarkup, toMarkup } from '../text/markup.js';
import { clipped } from '../text/width.js';
import { wrapped } from './chrome.js';

export interface Box {
  readonly title: string;
  readonly tone: Tone;
  /** Of the inside, with its padding. */
  readonly width: number;
  readonly lines: readonly Line[];
}

/** The blank columns on each side of a panel's content. */
const PADDING = 1;

const boxes = new Memo<Line[]>(100);

/** boxen's box around the lines, each cut to one row. */
export function drawPanel(canvas: Canvas, x: number, y: number, panel: Box): void {
  const rows = panel.lines.map((line) => wrapped([line], panel.width - 2 * PADDING)[0] ?? '');
  canvas.writeLines(x, y, box(panel, toMarkup(rows)));
}

/** Left hollow: a board changes with every step, and boxen would add 1 to 5 ms to a key that takes about 5. */
export function drawBoard(canvas: Canvas, x: number, y: number, panel: Box): void {
  canvas.writeLines(x, y, box(panel, ''));
  canvas.writeLines(x + 1, y + 1, panel.lines, panel.width);
}

function box({ title, tone, width, lines }: Box, content: string): Line[] {
  return boxes.get([title, tone, width, lines.length, content].join('\n'), () => {
    const drawn = boxen(content, {
      title: clipped(printable(title), width - 2),
      width: width + 2,
      height: lines.length + 2,
      padding: { left: PADDING, right: PADDING },
      borderStyle: 'round',
    });
    return withBorderIn(tone, drawn.split('\n'));
  });
}

function withBorderIn(tone: Tone, rows: readonly string[]): Line[] {
  return rows.map((row, index) => {
    if (index === 0 || index === rows.length - 1) return [toned(tone, row)];
    const inside = fromMarkup(row.slice(1, -1)).flatMap(piecesOf);
    return [toned(tone, row.slice(0, 1)), ...inside, toned(tone, row.slice(-1))];
  });
}
