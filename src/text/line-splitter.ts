import { isLongerThan } from '../engine/words.js';

/** For text that people save, in which CR alone also ends a line. */
export const ANY_LINE_END = /\r\n?|\n/g;
/** For what programs send, in which a CR is only white space. */
export const LINE_FEED = /\n/g;

/** Cuts text that comes in pieces into lines. Node's readline would hold an endless line in memory. */
export class LineSplitter {
  private unread = '';
  /** The start of a line whose end has not come. */
  private partial = '';
  private isAfterCarriageReturn = false;
  private isSkippingLine = false;

  /** A line longer than `longest` is given as soon as it is known to be, and the rest of it is dropped. */
  constructor(
    private readonly lineEnd: RegExp,
    private readonly longest = Number.POSITIVE_INFINITY,
  ) {}

  /** How many characters are waiting to be taken. */
  get size(): number {
    return this.partial.length + this.unread.length;
  }

  add(text: string): void {
    this.unread += text;
  }

  /** The next line, without its end, if it has come. */
  take(): string | undefined {
    while (this.unread !== '') {
      // A line is given as soon as its CR arrives, so the LF that may follow is not another line.
      const start = this.isAfterCarriageReturn && this.unread.startsWith('\n') ? 1 : 0;
      this.lineEnd.lastIndex = start;
      const end = this.lineEnd.exec(this.unread);
      const wasSkipping = this.isSkippingLine;
      if (!wasSkipping) this.partial += this.unread.slice(start, end?.index);
      this.unread = end ? this.unread.slice(this.lineEnd.lastIndex) : '';
      this.isAfterCarriageReturn = end?.[0] === '\r';
      this.isSkippingLine = !end && (wasSkipping || isLongerThan(this.longest, this.partial));
      if (!wasSkipping && (end || this.isSkippingLine)) return this.takeRest() ?? '';
    }
    return undefined;
  }

  /** For when the text has ended and `take` gives no more: a last line that has no end, if there is one. */
  takeRest(): string | undefined {
    const line = this.partial;
    this.partial = '';
    return line || undefined;
  }
}
