import type { Line } from '../../engine/line.js';
import type { Canvas } from '../terminal/canvas.js';
import { directionOf, isConfirm, type Key } from '../terminal/keys.js';
import type { Terminal } from '../terminal/terminal.js';
import { drawKeys, type KeyHelp, wrapped } from './chrome.js';
import { drawPanel } from './panel.js';

const ROWS = 21;

export interface Reading {
  readonly title: string;
  readonly lines: readonly Line[];
  /** The key that opened it, which closes it too. */
  readonly hotkey?: string;
  readonly fromEnd?: boolean;
}

/** Shows a page, with scrolling, until the player backs out. */
export async function read(terminal: Terminal, { title, lines, hotkey, fromEnd }: Reading): Promise<void> {
  let width = 0;
  let rows: Line[] = [];
  let first = fromEnd ? Infinity : 0;
  const fitTo = (columns: number) => {
    if (columns !== width) rows = wrapped(lines, columns);
    width = columns;
    first = Math.max(0, Math.min(first, rows.length - ROWS));
  };
  const draw = (canvas: Canvas) => {
    fitTo(canvas.width - 4);
    drawPanel(canvas, 0, 0, {
      title,
      tone: 'metal',
      width: width + 2,
      lines: Array.from({ length: ROWS }, (_, index) => rows[first + index] ?? ''),
    });
    const place = `scroll (lines ${first + 1}-${first + ROWS} of ${rows.length})`;
    const scrolling: KeyHelp[] = rows.length > ROWS ? [['↑↓ PgUp PgDn', place]] : [];
    drawKeys(canvas, [['Esc', 'back'], ...scrolling]);
  };
  for (;;) {
    terminal.show(draw);
    const key = await terminal.nextKey();
    // Keys can come before the first paint, when the width is not known yet.
    fitTo(width || 76);
    const atEnd = first + ROWS >= rows.length;
    if (['escape', 'q', hotkey].includes(key.name) || (isConfirm(key) && atEnd)) return;
    first += scrollBy(key, rows.length);
  }
}

function scrollBy(key: Key, total: number): number {
  if (isConfirm(key)) return ROWS - 1;
  const steps: Record<string, number> = {
    up: -1,
    down: 1,
    pageup: 1 - ROWS,
    pagedown: ROWS - 1,
    home: -total,
    end: total,
  };
  return steps[directionOf(key) ?? key.name] ?? 0;
}
