import { PassThrough, Writable } from 'node:stream';
import { type Line, plainText } from '../../engine/line.js';
import { fromMarkup } from '../../text/markup.js';
import type { Key } from './keys.js';

export type KeySource = () => Promise<Key>;

type Start<T> = (context: { input: PassThrough; output: Writable; signal: AbortSignal }) => Promise<T>;

/** So wide that inquirer never wraps a row: what it is given already fits. */
const COLUMNS = 10_000;
const CARET_MOVE = /\[(\d+)G$/;
/** readline's keys for editing a line. Its others would close it, or stop the process. */
const EDITING_KEY = /^ctrl-([abefkuw])$/;

/**
 * One inquirer prompt, on streams of its own. It is handed keys one at a time, since left to read the
 * terminal it would swallow those typed for whatever follows. What it writes is read back, for a canvas.
 */
export class Prompt<T> {
  /** What inquirer last rendered. */
  lines: readonly Line[] = [];
  /** The column in which inquirer left the cursor. */
  caret = 0;
  private readonly input = new PassThrough();
  private readonly abandon = new AbortController();
  private readonly answer: Promise<T>;
  private isOpen = true;

  constructor(start: Start<T>) {
    const output = new Writable({
      decodeStrings: false,
      write: (text: string, _encoding, written) => {
        if (this.isOpen) this.readBack(text);
        written();
      },
    });
    const { input, abandon } = this;
    this.answer = start({
      input,
      output: Object.assign(output, { columns: COLUMNS }),
      signal: abandon.signal,
    });
    // A prompt that is closed unanswered rejects, with nobody waiting for it.
    this.answer.catch(() => {});
  }

  press({ name, text }: Pick<Key, 'name' | 'text'>): void {
    const letter = EDITING_KEY.exec(name)?.[1];
    this.input.emit('keypress', text, { name: letter ?? name, ctrl: letter !== undefined, sequence: text });
  }

  /** Presses Enter. The lines stay as they were, rather than shrink to inquirer's summary. */
  submit(): Promise<T> {
    this.isOpen = false;
    this.press({ name: 'enter', text: '' });
    return this.answer;
  }

  /** inquirer tidies up later, so that the answer to a key is painted first. */
  close(): void {
    if (this.isOpen) setImmediate(() => this.abandon.abort('closed'));
    this.isOpen = false;
  }

  /** Each write is a whole rendering, or only a move of the cursor. */
  private readBack(text: string): void {
    const lines = fromMarkup(text);
    if (lines.some((line) => plainText(line) !== '')) this.lines = lines;
    const column = CARET_MOVE.exec(text)?.[1];
    if (column) this.caret = Number(column) - 1;
  }
}
