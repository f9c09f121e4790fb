import { readSync, writeSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { LINE_FEED, LineSplitter } from '../../text/line-splitter.js';

const BUFFER_BYTES = 64 * 1024;

/**
 * One side of a conversation in lines, for a process with nothing else to do while it waits. It
 * blocks, since a trip round the event loop would cost more than most moves do.
 */
export class BlockingLines {
  private readonly buffer = Buffer.allocUnsafe(BUFFER_BYTES);
  private readonly decoder = new StringDecoder('utf8');
  private readonly lines: LineSplitter;

  /** Of a line longer than `longest`, only enough is kept to show that it is. */
  constructor(
    private readonly input: number,
    private readonly output: number,
    longest?: number,
  ) {
    this.lines = new LineSplitter(LINE_FEED, longest);
  }

  /** Undefined at the end of the input. */
  read(): string | undefined {
    for (;;) {
      const line = this.lines.take();
      if (line !== undefined) return line;
      const bytes = retrying(() => readSync(this.input, this.buffer));
      if (bytes === 0) return this.lines.takeRest();
      this.lines.add(this.decoder.write(this.buffer.subarray(0, bytes)));
    }
  }

  /** `text` has its own line end. False if nobody reads the output any more. */
  write(text: string): boolean {
    let done = retrying(() => writeSync(this.output, text));
    // A full pipe takes only a part, which may end in the middle of a character.
    while (done < Buffer.byteLength(text)) {
      const written = retrying(() => writeSync(this.output, Buffer.from(text), done));
      if (written === 0) return false;
      done += written;
    }
    return true;
  }
}

/** Gives 0 if the other side has gone. Another program may have left a descriptor set not to block. */
function retrying(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = Object(error);
      if (['EOF', 'EPIPE', 'ECONNRESET'].includes(code)) return 0;
      if (code !== 'EAGAIN' && code !== 'EINTR') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
