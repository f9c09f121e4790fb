import type { Writable } from 'node:stream';

const BATCH_CHARACTERS = 64 * 1024;

/** Every prompt ends so, and a program that converses with the game waits for it. */
export const PROMPT_END = ' > ';

/** Thrown when nobody reads the output any more, as after `| head`. It is no failure. */
export class ReaderGone extends Error {
  override readonly name = 'ReaderGone';
}

/** Gathers text and sends it in batches, no faster than the reader takes it. */
export class Output {
  private pending = '';
  private lastSent = '';

  constructor(private readonly stream: Writable) {}

  get isFull(): boolean {
    return this.pending.length >= BATCH_CHARACTERS;
  }

  /** The line that the cursor was left on, which is the prompt while an answer is awaited. */
  get openLine(): string {
    return this.lastSent.slice(this.lastSent.lastIndexOf('\n') + 1);
  }

  write(text: string): void {
    this.pending += text;
  }

  writeLines(lines: readonly string[]): void {
    if (lines.length > 0) this.pending += `${lines.join('\n')}\n`;
  }

  /** Removes and gives the text that has not been sent. */
  take(): string {
    const text = this.pending;
    this.pending = '';
    return text;
  }

  send(): Promise<void> {
    const text = this.take();
    if (text === '') return Promise.resolve();
    this.lastSent = text;
    // Text made of many small pieces is encoded sooner here than by the stream.
    return new Promise((resolve, reject) => {
      this.stream.write(Buffer.from(text), (error) => (error ? reject(explained(error)) : resolve()));
    });
  }
}

function explained(error: NodeJS.ErrnoException): Error {
  const gone = ['EPIPE', 'EOF', 'ECONNRESET', 'ERR_STREAM_DESTROYED'].includes(error.code ?? '');
  return gone ? new ReaderGone() : new Error(`The output could not be written (${error.message}).`);
}
