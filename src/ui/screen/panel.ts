import boxen from 'boxen';
import { type Line, piecesOf, type Tone, toned } from '../../engine/line.js';
import { Memo } from '../../engine/memo.js';
import type { Panel } from '../../engine/scene.js';
import { printable } from '../../engine/words.js';
import { fromMarkup, toMarkup } from '../../text/markup.js';
import { clipped } from '../../text/width.js';
import { wrapped } from '../../text/wrap.js';
import type { Area, Canvas } from '../terminal/canvas.js';

export interface Box extends Required<Panel> {
  /** Of the inside, with its padding. */
  readonly width: number;
}

/** The blank columns on each side of a panel's content. */
const PADDING = 1;
/** The columns of a panel that its lines can't use. */
export const MARGINS = 2 + 2 * PADDING;

const boxes = new Memo<Line[]>(100);

/** boxen's box around the lines, each cut to one row. */
export function drawPanel(canvas: Canvas, x: number, y: number, { title, tone, width, lines }: Box): void {
  const rows = lines.map((line) => wrapped([line], width - 2 * PADDING)[0] ?? '');
  canvas.writeLines(x, y, box(title, tone, width, toMarkup(rows), rows.length));
}

/**
 * Draws boxen's border round the edge of an area, and gives the inside. It is for what changes with
 * every key: filled by boxen, a box would add 1 to 5 ms to a key that takes about 5, and a tall one more.
 */
export function drawBorder(canvas: Canvas, area: Area, title: string, tone: Tone, padding = PADDING): Canvas {
  const { x, y, width, height } = area;
  const [top = '', middle = '', bottom = ''] = box(title, tone, width - 2, '', 1);
  const edge = piecesOf(middle).slice(0, 1);
  canvas.write(x, y, top, width);
  for (let row = y + 1; row < y + height - 1; row++) {
    canvas.write(x, row, edge, 1);
    canvas.write(x + width - 1, row, edge, 1);
  }
  canvas.write(x, y + height - 1, bottom, width);
  return canvas.part({ x: x + 1 + padding, y: y + 1, width: width - 2 - 2 * padding, height: height - 2 });
}

function box(title: string, tone: Tone, width: number, content: string, rows: number): Line[] {
  return boxes.get([title, tone, width, rows, content].join('\n'), () => {
    const drawn = boxen(content, {
      title: clipped(printable(title), width - 2),
      width: width + 2,
      height: rows + 2,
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
