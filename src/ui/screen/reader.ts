import { createPrompt } from '@inquirer/core';
import type { Line } from '../../engine/line.js';
import { READABLE_WIDTH, SMALLEST_VIEWPORT, type Viewport } from '../../engine/scene.js';
import { wrapped } from '../../text/wrap.js';
import type { Canvas } from '../terminal/canvas.js';
import { directionOf, isConfirm, type Key } from '../terminal/keys.js';
import { useKey } from '../terminal/prompt.js';
import type { Terminal } from '../terminal/terminal.js';
import { drawKeys, type KeyHelp } from './key-help.js';
import { drawBorder, MARGINS } from './panel.js';

/** The border, and the keys. */
const MARGIN_ROWS = 3;

export interface Reading {
  readonly title: string;
  /** A page that changes while it is open, or that holds a drawing, makes its lines for the width at hand. */
  readonly lines: readonly Line[] | ((width: number) => readonly Line[]);
  /** The key that opened it, which closes it too. */
  readonly hotkey?: string;
  readonly fromEnd?: boolean;
}

const pagePrompt = createPrompt<void, { terminal: Terminal; page: ScrollingPage }>(
  ({ terminal, page }, done) => {
    const show = () => terminal.show((canvas) => page.draw(canvas));
    useKey((key) => {
      // Keys can come before the first paint.
      page.fitTo(terminal.viewport);
      if (page.isClosedBy(key)) return done();
      page.scroll(key);
      show();
    });
    show();
    return '';
  },
);

/** Shows a page, with scrolling, until the player backs out. */
export function read(terminal: Terminal, reading: Reading): Promise<void> {
  return terminal.ask(pagePrompt, { terminal, page: new ScrollingPage(reading) });
}

/** Lines, wrapped for the window at hand, and the reader's place in them. */
class ScrollingPage {
  private width = 0;
  private height = 0;
  private rows: readonly Line[] = [];
  /** For each row, the line that it is part of. */
  private sources: readonly number[] = [];
  private first = 0;

  constructor(private readonly reading: Reading) {}

  isClosedBy(key: Key): boolean {
    return ['escape', 'q', this.reading.hotkey].includes(key.name) || (isConfirm(key) && this.isAtEnd);
  }

  private get isAtEnd(): boolean {
    return this.first + this.height >= this.rows.length;
  }

  /** The line at the top stays there, and so does the end of a page that is read from its end. */
  fitTo({ columns, rows }: Viewport): void {
    const staysAtEnd = this.reading.fromEnd && this.isAtEnd;
    const width = Math.min(columns, READABLE_WIDTH) - MARGINS;
    if (width !== this.width || typeof this.reading.lines === 'function') this.wrapTo(width);
    this.height = Math.min(
      rows - MARGIN_ROWS,
      Math.max(SMALLEST_VIEWPORT.rows - MARGIN_ROWS, this.rows.length),
    );
    this.goTo(staysAtEnd ? Infinity : this.first);
  }

  draw(whole: Canvas): void {
    this.fitTo(whole.viewport);
    const { first, height, rows } = this;
    const canvas = whole.centred(this.width + MARGINS, height + MARGIN_ROWS);
    const area = { x: 0, y: 0, width: canvas.width, height: height + 2 };
    drawBorder(canvas, area, this.reading.title, 'metal').writeLines(0, 0, rows.slice(first, first + height));
    const place = `scroll (lines ${first + 1}-${first + height} of ${rows.length})`;
    const scrolling: KeyHelp[] = rows.length > height ? [['↑↓ PgUp PgDn', place]] : [];
    drawKeys(canvas, [['Esc', 'back'], ...scrolling]);
  }

  scroll(key: Key): void {
    const steps: Record<string, number> = {
      up: -1,
      down: 1,
      pageup: 1 - this.height,
      pagedown: this.height - 1,
      home: -Infinity,
      end: Infinity,
    };
    this.goTo(this.first + (steps[isConfirm(key) ? 'pagedown' : (directionOf(key) ?? key.name)] ?? 0));
  }

  private goTo(row: number): void {
    this.first = Math.max(0, Math.min(row, this.rows.length - this.height));
  }

  private wrapTo(width: number): void {
    const { lines } = this.reading;
    const place = this.sources[this.first] ?? 0;
    const paragraphs = (typeof lines === 'function' ? lines(width) : lines).map((line) =>
      wrapped([line], width),
    );
    this.rows = paragraphs.flat();
    this.sources = paragraphs.flatMap((rows, index) => rows.map(() => index));
    if (width !== this.width) this.first = this.sources.indexOf(place);
    this.width = width;
  }
}
