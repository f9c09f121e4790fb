import { fstatSync, readSync } from 'node:fs';
import { isByKeyboard } from '../display.js';

const STANDARD_INPUT = 0;
const CHUNK_BYTES = 64 * 1024;

export interface Input extends AsyncIterable<Uint8Array> {
  /** Lets go of it. With a `reason`, that is thrown to whoever reads on. */
  destroy(reason?: Error): void;
}

export function openStandardInput(): Input {
  const source = fstatSync(STANDARD_INPUT);
  if (source.isFile() || (source.isCharacterDevice() && !isByKeyboard())) return new FileInput();
  // The reader hears of a failure through its own wait for input, if it is waiting.
  return process.stdin.on('error', () => {});
}

/** A file never keeps its reader waiting, so it needs no stream. Node's would add a tenth to a short script's time. */
class FileInput implements Input {
  private failure: Error | undefined;

  async *[Symbol.asyncIterator](): AsyncIterator<Uint8Array> {
    for (;;) {
      // A signal is heard only between turns of the event loop.
      await new Promise((resolve) => setImmediate(resolve));
      if (this.failure) throw this.failure;
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(STANDARD_INPUT, chunk);
      if (length === 0) return;
      yield chunk.subarray(0, length);
    }
  }

  destroy(reason?: Error): void {
    this.failure ??= reason;
  }
}
