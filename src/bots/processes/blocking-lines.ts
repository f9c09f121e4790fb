import { readSync, writeSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';

const BUFFER_BYTES = 64 * 1024;

/**
 * One side of a conversation in lines, for a process with nothing else to do while it waits. It
 * blocks, since a trip round the event loop would cost more than most moves do.
 */
export class BlockingLines {
  private readonly buffer = Buffer.allocUnsafe(BUFFER_BYTES);
  private readonly decoder = new StringDecoder('utf8');
  private unread = '';

  /** Of a line longer than `longest`, only enough is kept to show that it is. */
  constructor(
    private readonly input: number,
    private readonly output: number,
    private readonly longest = Number.POSITIVE_INFINITY,
  ) {}

  /** Undefined at the end of the input. */
  read(): string | undefined {
    let start = '';
    let end = this.unread.indexOf('\n');
    while (end < 0) {
      if (start.length <= this.longest) start += this.unread;
      const bytes = retrying(() => readSync(this.input, this.buffer));
      this.unread = this.decoder.write(this.buffer.subarray(0, bytes));
      if (bytes === 0) return start || undefined;
      end = this.unread.indexOf('\n');
    }
    const line = start + this.unread.slice(0, end);
    this.unread = this.unread.slice(end + 1);
    return line;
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
