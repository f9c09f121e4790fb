import type { Display } from '../display.js';
import { pleaseWait } from './print.js';

/** Says how far some slow work has got, on standard error, if that is a terminal. */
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

  show(percentDone: string): void {
    if (!process.stderr.isTTY) return;
    if (this.redraws) process.stderr.write(`\r${this.work}: ${percentDone}`);
    else if (!this.isShown) pleaseWait(`${this.work}.`);
    this.isShown = true;
  }

  remove(): void {
    if (!this.isShown || !this.redraws) return;
    process.stderr.write('\r');
    process.stderr.clearLine(0);
  }
}
