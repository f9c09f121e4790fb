import type { Key } from './keys.js';

/** The one place where keys wait, so that none is lost while the screen changes. */
export class KeyQueue {
  private keys: Key[] = [];
  private failure: Error | undefined;
  private wake: (() => void) | undefined;
  private ignoresSpaceUntil = 0;

  push(key: Key): void {
    const isIgnored = key.name === 'space' && key.at < this.ignoresSpaceUntil;
    this.ignoresSpaceUntil = 0;
    if (isIgnored) return;
    this.keys.push(key);
    this.wake?.();
  }

  /** Drops the very next key to arrive, if it is a Space that comes before this time. */
  ignoreSpaceUntil(time: number): void {
    this.ignoresSpaceUntil = time;
  }

  /** From now on, whoever wants a key gets this error instead. */
  fail(error: Error): void {
    this.failure ??= error;
    this.wake?.();
  }

  peek(): Key | undefined {
    if (this.failure) throw this.failure;
    return this.keys[0];
  }

  keepOnly(isKept: (key: Key) => boolean): void {
    this.keys = this.keys.filter(isKept);
  }

  shift(): Key | undefined {
    return this.keys.shift();
  }

  /** Returns when a key arrives, the queue fails, or `milliseconds` pass. */
  arrival(milliseconds?: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = milliseconds === undefined ? undefined : setTimeout(resolve, milliseconds);
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
