import { lstatSync, rmdirSync, unlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Session } from '../../app/session.js';
import type { GameDefinition } from '../../engine/definition.js';
import { InputError, messageOf } from '../../engine/errors.js';
import type { Status } from '../../engine/frame.js';
import { printable, quoted } from '../../engine/words.js';
import { ifPossible, writing } from '../disk/faults.js';
import type { Lock } from '../disk/lock.js';
import { isPresent } from '../disk/reading.js';
import { discard, makeFolder, withFile, writeAt, writeAtomically } from '../disk/writing.js';
import { type Label, readSave, type Save, saveText } from './save-file.js';
import { fileNameOf } from './slot-name.js';

export interface ReadableSlot {
  readonly name: string;
  readonly path: string;
  /** The mode's id. */
  readonly mode: string;
  readonly player: string;
  readonly turn: number;
  readonly score: number;
  readonly status: Status;
  /** Raw text: whoever shows it makes it printable. */
  readonly seed: string;
  /** An ISO 8601 time in UTC. */
  readonly savedAt: string;
  readonly inUse: boolean;
}

interface UnreadableSlot {
  readonly name: string;
  readonly path: string;
  readonly problem: string;
}

export type SlotSummary = ReadableSlot | UnreadableSlot;

/** A named place for one save, which one process at a time may change. */
export class Slot {
  constructor(
    readonly name: string,
    readonly path: string,
    readonly lock: Lock,
    private readonly games: readonly GameDefinition[],
  ) {}

  get isEmpty(): boolean {
    return !isPresent(this.path);
  }

  /** A kill may have left a draft that is ahead of the save. One that it tore counts for nothing. */
  read(): Save {
    const save = readSave(this.path, this.games);
    const draft = ifPossible(() => readSave(this.draftPath, this.games));
    return draft?.gameId === save.gameId && draft.session.frame.turn >= save.session.frame.turn
      ? draft
      : save;
  }

  summary(): SlotSummary {
    const { path } = this;
    try {
      const { slot, savedAt, session } = this.read();
      const { mode, turn, status, view } = session.frame;
      const { name: player, seed } = session.game.settings;
      const inUse = this.lock.rival !== undefined;
      return {
        name: this.spelt(slot).name,
        path,
        mode,
        player,
        turn,
        score: view.score,
        status,
        seed,
        savedAt,
        inUse,
      };
    } catch (error) {
      return { name: this.name, path, problem: messageOf(error) };
    }
  }

  /** This slot under the spelling that its save remembers, unless the file has been renamed since. */
  spelt(remembered: string): Slot {
    const isSame = fileNameOf(remembered) === fileNameOf(this.name);
    return isSame ? new Slot(remembered, this.path, this.lock, this.games) : this;
  }

  /** False if another process has it. Throws a plain Error if the data folder can't be written. */
  tryToClaim(): boolean {
    return this.writing(() => this.lock.acquire());
  }

  claim(): void {
    if (!this.tryToClaim()) throw this.inUse();
  }

  refuseIfInUse(): void {
    if (this.lock.rival) throw this.inUse();
  }

  write(label: Label, session: Session): void {
    this.writing(() => {
      makeFolder(dirname(this.path));
      writeAtomically(this.path, saveText(label, session));
    });
    discard(this.draftPath);
  }

  /** Quick, since it doesn't wait for the disk, and harmless if torn, since the save is untouched. */
  writeDraft(label: Label, session: Session): void {
    discard(this.draftPath);
    withFile(this.draftPath, 'wx', (file) => writeAt(file, 0, saveText(label, session)));
  }

  /** A folder that stands in a save's place goes only if it is empty. */
  clear(): void {
    if (this.isEmpty) return;
    this.writing(() => (lstatSync(this.path).isDirectory() ? rmdirSync : unlinkSync)(this.path));
    discard(this.draftPath);
  }

  private get draftPath(): string {
    return `${this.path}.draft`;
  }

  private writing<T>(write: () => T): T {
    return writing(`the save ${this.path}`, write);
  }

  private inUse(): InputError {
    const { rival } = this.lock;
    const evidence = rival ? `, which holds ${printable(rival)}` : '';
    return new InputError(
      `The slot ${quoted(this.name)} is in use by another game${evidence}. Quit that game first, or use another slot.`,
    );
  }
}
