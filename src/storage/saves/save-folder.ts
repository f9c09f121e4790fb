import { join } from 'node:path';
import { type ReadableSlot, readable, type SlotSummary } from '../../app/store.js';
import type { GameDefinition } from '../../engine/definition.js';
import { InputError } from '../../engine/errors.js';
import { quoted } from '../../engine/words.js';
import { ifPossible } from '../disk/faults.js';
import { Lock } from '../disk/lock.js';
import { listing, namesIn } from '../disk/reading.js';
import { readPreview, type Save, type SavePreview } from './save-file.js';
import { Slot } from './slot.js';
import { checkedSlotName, fileNameOf, slotNameOf } from './slot-name.js';

/** All the slots. */
export class SaveFolder {
  constructor(
    readonly path: string,
    private readonly locksPath: string,
    private readonly games: readonly GameDefinition[],
  ) {}

  /** The slot of this name, empty or not. A file that was copied in by hand answers to its name too. */
  named(text: string): Slot {
    const fileName = fileNameOf(text);
    const alike = this.filled(namesIn(this.path)).filter((slot) => fileNameOf(slot.name) === fileName);
    const found = alike.find((slot) => slot.name === text) ?? alike.at(-1);
    return found ? this.slot(text.trim(), found.path) : this.slot(checkedSlotName(text));
  }

  existing(text: string): Slot {
    const slot = this.named(text);
    if (!slot.isEmpty) return slot;
    // A folder that can't be read is the likelier cause, and throws its own error.
    listing(this.path);
    throw new InputError(`There is no save named ${quoted(slot.name)}. "monster-quest saves" lists them.`);
  }

  /** The first of `dungeon-1`, `dungeon-2` and so on that holds nothing and isn't in use. */
  fresh(mode: string): Slot {
    const taken = new Set(this.filled(namesIn(this.path)).map((slot) => fileNameOf(slot.name)));
    for (let number = 1; ; number++) {
      const name = `${mode}-${number}`;
      if (!taken.has(fileNameOf(name)) && !this.slot(name).lock.otherHolder) return this.slot(name);
    }
  }

  isUnfinished({ name, status }: ReadableSlot): boolean {
    return status === 'playing' || this.slot(name).lock.isAbandoned;
  }

  /** The slot that "continue" means. */
  latest(): Slot {
    const summaries = this.summaries();
    const unfinished = readable(summaries).filter((slot) => this.isUnfinished(slot));
    // With nothing better, the slot that is in use or damaged gets to say so.
    const latest =
      unfinished.find((slot) => !slot.inUse) ?? unfinished[0] ?? summaries.find((slot) => 'problem' in slot);
    if (latest) return this.slot(latest.name, latest.path);
    throw new InputError('There is no unfinished game to resume. Start one with "monster-quest".');
  }

  /** Newest first, and the unreadable last. */
  summaries(): SlotSummary[] {
    const timeOf = (slot: SlotSummary) => ('savedAt' in slot ? Date.parse(slot.savedAt) : 0);
    return this.filled()
      .map((slot) => slot.summary())
      .sort((a, b) => timeOf(b) - timeOf(a));
  }

  /** The saves that `games` can read. */
  readable(games: readonly GameDefinition[]): Save[] {
    return this.filled(namesIn(this.path)).flatMap((slot) => ifPossible(() => slot.read(games)) ?? []);
  }

  previews(): SavePreview[] {
    return this.filled(namesIn(this.path)).flatMap(({ path }) => readPreview(path) ?? []);
  }

  private filled(fileNames = listing(this.path)): Slot[] {
    return fileNames.flatMap((fileName) => {
      const name = slotNameOf(fileName);
      return name === undefined ? [] : this.slot(name, join(this.path, fileName));
    });
  }

  private slot(name: string, path = join(this.path, fileNameOf(name))): Slot {
    return new Slot(name, path, new Lock(this.locksPath, fileNameOf(name)), this.games);
  }
}
