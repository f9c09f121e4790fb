import { stripVTControlCharacters } from 'node:util';
import { InputError } from '../../engine/errors.js';
import { isLongerThan } from '../../engine/words.js';
import { Decoder } from './decoder.js';

const LONGEST_LINE = 4096;

/** Invisible characters that editors and old systems leave behind. */
const STRAY = /[\u200b\u2060\ufeff]|\cZ/g;

/**
 * Reads commands, one a line, skipping blank lines and comments. inquirer would answer only the first
 * of several piped lines, and Node's readline would hold an endless line in memory.
 */
export class LineReader {
  private readonly chunks: AsyncIterator<Uint8Array>;
  private ready: string[] = [];
  private next = 0;
  private partial = '';
  private afterCarriageReturn = false;
  private ended = false;
  private linesRead = 0;
  private latest = '';

  constructor(
    input: AsyncIterable<Uint8Array>,
    private readonly decoder = new Decoder(),
  ) {
    this.chunks = input[Symbol.asyncIterator]();
  }

  /** The number of the line that `take` gave last. */
  get lineNumber(): number {
    return this.linesRead;
  }

  /** That line as it was written, comment and all. */
  get wholeLine(): string {
    return withoutColours(this.latest);
  }

  /** The next command that has already arrived, if there is one. */
  take(): string | undefined {
    for (let line = this.takeLine(); line !== undefined; line = this.takeLine()) {
      const command = commandIn(line);
      if (command) return command;
    }
    return undefined;
  }

  /** The next command, whenever it comes. Undefined at the end of the input. */
  wait(): Promise<string | undefined> {
    return this.waitFor(() => this.take());
  }

  /** The next line as it was typed, even if blank. Undefined at the end of the input. */
  waitForText(): Promise<string | undefined> {
    return this.waitFor(() => this.takeLine());
  }

  private takeLine(): string | undefined {
    const line = this.ready[this.next];
    if (line === undefined) return undefined;
    this.next++;
    this.linesRead++;
    this.latest = line;
    if (isLongerThan(LONGEST_LINE, line)) throw tooLong(this.linesRead);
    return line;
  }

  private async waitFor(take: () => string | undefined): Promise<string | undefined> {
    for (;;) {
      const line = take();
      if (line !== undefined || this.ended) return line;
      if (isLongerThan(LONGEST_LINE, this.partial)) throw tooLong(this.linesRead + 1);
      const chunk = await this.chunks.next();
      this.ended = chunk.done === true;
      this.split(chunk.done ? this.decoder.end() : this.decoder.decode(chunk.value));
      if (this.ended && this.partial) this.ready.push(this.partial);
    }
  }

  private split(text: string): void {
    // A line is answered as soon as its CR arrives, so the LF that may follow is not another line.
    const fresh = this.afterCarriageReturn && text.startsWith('\n') ? text.slice(1) : text;
    if (text) this.afterCarriageReturn = text.endsWith('\r');
    this.ready = (this.partial + fresh.replace(STRAY, '')).split(/\r\n?|\n/);
    this.partial = this.ready.pop() ?? '';
    this.next = 0;
  }
}

/** Empty for a blank line or a comment. */
export function commandIn(line: string): string {
  return withoutComment(withoutColours(line)).trim();
}

/** A script that has been through a tool such as `grep --color` is the same script. */
function withoutColours(line: string): string {
  return line.includes('\x1b') ? stripVTControlCharacters(line) : line;
}

function withoutComment(line: string): string {
  const start = line.indexOf('#');
  return start < 0 ? line : line.slice(0, start);
}

function tooLong(lineNumber: number): InputError {
  return new InputError(
    `Line ${lineNumber} is longer than ${LONGEST_LINE} characters. Send one command a line.`,
  );
}
