import type { Display } from '../display.js';
import { pleaseWait } from './print.js';

/** Says how far some slow work has got, on standard error, if that is a terminal. It needs no timer, as a bar does. */
export class ProgressLine {
  /** A screen reader would read out each change, so it is told only that the work has begun. */
  private readonly redraws: boolean;
  private isShown = false;

  constructor(
    private readonly work: string,
    { screenReader }: Display,
  ) {
    this.redraws = !screenReader && process.env.TERM !== 'dumb';
  }

  show(progress: string): void {
    if (!process.stderr.isTTY) return;
    if (this.redraws) rewriteLine(`${this.work}: ${progress}`);
    else if (!this.isShown) pleaseWait(`${this.work}.`);
    this.isShown = true;
  }

  remove(): void {
    if (this.isShown && this.redraws) rewriteLine('');
  }
}

function rewriteLine(text: string): void {
  const { stderr } = process;
  stderr.write(`\r${text.slice(0, stderr.columns - 1)}`);
  stderr.clearLine(1);
}
