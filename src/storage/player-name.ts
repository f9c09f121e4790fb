import { dirname } from 'node:path';
import { checkedName } from '../engine/settings.js';
import { ifPossible } from './disk/faults.js';
import { fromUnicodeOrWindows, readText } from './disk/reading.js';
import { makeFolder, writeAtomically } from './disk/writing.js';

const FILE_BYTES = 1024;

/** The name given at the title menu, as one line of text. It is a convenience, so it never fails. */
export class PlayerName {
  constructor(private readonly path: string) {}

  recall(): string | undefined {
    return ifPossible(() => checkedName(readText(this.path, FILE_BYTES, fromUnicodeOrWindows)));
  }

  remember(name: string): void {
    ifPossible(() => {
      makeFolder(dirname(this.path));
      writeAtomically(this.path, `${name}\n`);
    });
  }
}
