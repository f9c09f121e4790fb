import { stripVTControlCharacters } from 'node:util';
import { InputError } from '../../engine/errors.js';
import { isLongerThan } from '../../engine/words.js';
import { ENCODING_ADVICE, StreamDecoder } from '../../text/decoding.js';
import { ANY_LINE_END, LineSplitter } from '../../text/line-splitter.js';

const LONGEST_LINE = 4096;

/** Invisible characters that editors and old systems leave behind. */
const STRAY = /[\u200b\u2060\ufeff]|\cZ/g;

/** Reads commands, one a line, skipping blank lines and comments. inquirer would answer only the first of several. */
export class LineReader {
  private readonly chunks: AsyncIterator<Uint8Array>;
  private readonly decoder = new StreamDecoder();
  private readonly lines = new LineSplitter(ANY_LINE_END, LONGEST_LINE);
  private ended = false;
  private linesRead = 0;
  private latest = '';

  constructor(input: AsyncIterable<Uint8Array>) {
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
    const line = this.lines.take() ?? (this.ended ? this.lines.takeRest() : undefined);
    if (line === undefined) return undefined;
    this.linesRead++;
    this.latest = line;
    if (isLongerThan(LONGEST_LINE, line))
      throw new InputError(
        `Line ${this.linesRead} is longer than ${LONGEST_LINE} characters. Send one command a line.`,
      );
    // The first line may be blank.
    if (this.linesRead <= 2 && /^.?\0/.test(line))
      throw new InputError(
        `The input has zero bytes, as UTF-16 without a byte order mark does. ${ENCODING_ADVICE}`,
      );
    return line;
  }

  private async waitFor(take: () => string | undefined): Promise<string | undefined> {
    for (;;) {
      const line = take();
      if (line !== undefined || this.ended) return line;
      const chunk = await this.chunks.next();
      this.ended = chunk.done === true;
      const text = chunk.done ? this.decoder.end() : this.decoder.decode(chunk.value);
      this.lines.add(text.replace(STRAY, ''));
    }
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
