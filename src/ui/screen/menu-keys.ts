import { directionOf, type Key } from '../terminal/keys.js';
import type { Terminal } from '../terminal/terminal.js';

/** A held key repeats faster than this. */
const REPEAT_MILLISECONDS = 150;

/** Keys for a menu, without those that were meant for walking when the menu came up. */
export class MenuKeys {
  private lastStep: Key | undefined;

  constructor(private readonly terminal: Terminal) {}

  /** Hears of each key that is pressed on foot. */
  pressedOnFoot(key: Key): void {
    this.lastStep = directionOf(key) && key;
  }

  readonly next = async (): Promise<Key> => {
    for (;;) {
      const typedBlind = this.terminal.isBehind;
      const key = await this.terminal.nextKey();
      const direction = directionOf(key);
      const isArrow = direction === key.name;
      if (direction && (!isArrow || this.continuesWalk(key, typedBlind))) {
        this.lastStep &&= key;
        continue;
      }
      this.lastStep = undefined;
      return key;
    }
  };

  private continuesWalk(key: Key, typedBlind: boolean): boolean {
    const { lastStep } = this;
    if (!lastStep) return false;
    return typedBlind || (key.name === lastStep.name && key.at - lastStep.at < REPEAT_MILLISECONDS);
  }
}
