import type { Keyboard } from '../terminal/keyboard.js';
import { directionOf, isDigit, type Key } from '../terminal/keys.js';
import type { Terminal } from '../terminal/terminal.js';

/** A held key repeats faster than this. */
const REPEAT_MILLISECONDS = 150;
/** It begins to repeat sooner than this. That matters for a digit, which picks a row at once. */
const FIRST_REPEAT_MILLISECONDS = 700;

/** Keys for a menu, without those that were meant for walking when the menu came up. */
export class MenuKeys {
  private lastStep: Key | undefined;

  constructor(private readonly terminal: Terminal) {}

  get keyboard(): Keyboard {
    return this.terminal.keyboard;
  }

  /** Hears of each key that is pressed on foot. */
  pressedOnFoot(key: Key): void {
    this.lastStep = directionOf(key) && key;
  }

  async next(): Promise<Key> {
    for (;;) {
      const typedBlind = this.terminal.isBehind;
      const key = await this.terminal.nextKey();
      if (!this.isForWalking(key, typedBlind)) {
        this.lastStep = undefined;
        return key;
      }
      this.lastStep &&= key;
    }
  }

  /** Letters only ever walk. Arrows and digits work a menu too, unless they go on with a walk. */
  private isForWalking(key: Key, typedBlind: boolean): boolean {
    const direction = directionOf(key);
    if (!direction) return false;
    if (direction !== key.name && !isDigit(key)) return true;
    const { lastStep } = this;
    if (!lastStep || (isDigit(key) && !isDigit(lastStep))) return false;
    const pause = isDigit(key) ? FIRST_REPEAT_MILLISECONDS : REPEAT_MILLISECONDS;
    return typedBlind || (key.name === lastStep.name && key.at - lastStep.at < pause);
  }
}
