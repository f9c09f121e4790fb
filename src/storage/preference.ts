import { dirname } from 'node:path';
import type { Preference } from '../app/store.js';
import { ifPossible } from './disk/faults.js';
import { fromUnicodeOrWindows, readText } from './disk/reading.js';
import { makeFolder, writeAtomically } from './disk/writing.js';

const FILE_BYTES = 1024;

/** Something set at the title menu, as one line of text. It is a convenience, so it never fails. */
export class PreferenceFile<Value extends string> implements Preference<Value> {
  constructor(
    private readonly path: string,
    private readonly parse: (text: string) => Value | undefined,
  ) {}

  recall(): Value | undefined {
    return ifPossible(() => this.parse(readText(this.path, FILE_BYTES, fromUnicodeOrWindows)));
  }

  remember(value: Value): void {
    ifPossible(() => {
      makeFolder(dirname(this.path));
      writeAtomically(this.path, `${value}\n`);
    });
  }
}
