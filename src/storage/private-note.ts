import { dirname } from 'node:path';
import * as v from 'valibot';
import { shownText } from '../engine/schema.js';
import { ifPossible, writing } from './disk/faults.js';
import { readText } from './disk/reading.js';
import { discard, makeFolder, writeAtomically } from './disk/writing.js';

const NOTE_BYTES = 16 * 1024;
const EMPTY = '{}';

const detailsSchema = v.object({
  /** The full path of the `--record` replay. */
  record: v.optional(v.string()),
  /** Why the rival dropped out, which names the bot's file. */
  excuse: v.optional(shownText),
});

type PrivateDetails = v.InferOutput<typeof detailsSchema>;

/** The details of a saved game that hold paths. A save may be shared, so they stay in the data folder. */
export class PrivateNote {
  details: PrivateDetails;

  constructor(private readonly path: string) {
    this.details = ifPossible(() => v.parse(detailsSchema, JSON.parse(readText(path, NOTE_BYTES)))) ?? {};
  }

  /** Touches the disk only if the details have changed. With none, there is no file. */
  write(details: PrivateDetails): void {
    const text = JSON.stringify(details);
    if (text === JSON.stringify(this.details)) return;
    writing(`the note ${this.path}`, () => {
      if (text === EMPTY) return discard(this.path);
      makeFolder(dirname(this.path));
      writeAtomically(this.path, `${text}\n`);
    });
    this.details = details;
  }
}
