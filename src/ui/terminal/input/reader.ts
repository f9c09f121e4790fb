import { InputDecoder } from './decoder.js';
import type { Input } from './meanings.js';

/** Alt and its key arrive closer together than this, and two keys that a person presses do not. */
const PAUSE_MILLISECONDS = 30;

/** Gives the decoder its sense of time. */
export class InputReader {
  private readonly decoder = new InputDecoder();
  private timer: NodeJS.Timeout | undefined;
  private lastReadAt = 0;

  constructor(private readonly hear: (input: Input) => void) {}

  read(chunk: Buffer): void {
    this.stop();
    const now = performance.now();
    const inputs = this.decoder.read(chunk, now - this.lastReadAt > PAUSE_MILLISECONDS);
    this.lastReadAt = now;
    const { patience } = this.decoder;
    if (patience !== undefined) this.giveUpAfter(patience);
    for (const input of inputs) this.hear(input);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private giveUpAfter(milliseconds: number): void {
    const giveUp = () => {
      if (this.timer === timer) for (const input of this.decoder.giveUp()) this.hear(input);
    };
    // A busy process runs its timers before it reads, so bytes that came in time get their turn first.
    const timer = setTimeout(() => setImmediate(giveUp), milliseconds);
    this.timer = timer;
  }
}
