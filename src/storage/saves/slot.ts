import { lstatSync, renameSync, rmdirSync, unlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Session } from '../../app/session.js';
import type { SlotSummary } from '../../app/store.js';
import type { GameDefinition } from '../../engine/definition.js';
import { InputError, messageOf } from '../../engine/errors.js';
import { printable, quoted } from '../../engine/words.js';
import { retryWhileBusy } from '../disk/busy-files.js';
import { ifPossible, writing } from '../disk/faults.js';
import type { Lock } from '../disk/lock.js';
import { isPresent } from '../disk/reading.js';
import { discard, makeFolder, withFile, writeAt, writeAtomically } from '../disk/writing.js';
import { readSave, type Save, type SaveLabel, saveText } from './save-file.js';
import { fileNameOf } from './slot-name.js';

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
  read(games = this.games): Save {
    const save = readSave(this.path, games);
    const draft = this.draftPaths.map((path) => ifPossible(() => readSave(path, games))).find(Boolean);
    const isAhead = draft?.gameId === save.gameId && draft.session.frame.turn >= save.session.frame.turn;
    return isAhead ? draft : save;
  }

  summary(): SlotSummary {
    const { path } = this;
    try {
      const { slot, gameId, savedAt, session } = this.read();
      const { mode, turn, status, view } = session.frame;
      const { name: player, seed } = session.game.settings;
      const inUse = this.lock.otherHolder !== undefined;
      return {
        name: this.withSpelling(slot).name,
        path,
        gameId,
        mode,
        ...session.ruleset.variant,
        setting: 'setting' in view ? String(view.setting) : undefined,
        player,
        turn,
        round: session.ruleset.presenter.roundOf(session.frame),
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

  answersTo(name: string): boolean {
    return fileNameOf(name) === fileNameOf(this.name);
  }

  /** This slot under the spelling that its save remembers, unless the file has been renamed since. */
  withSpelling(remembered: string): Slot {
    return this.answersTo(remembered) ? new Slot(remembered, this.path, this.lock, this.games) : this;
  }

  /** False if another process has it. Throws a plain Error if the data folder can't be written. */
  tryToClaim(): boolean {
    return this.writing(() => this.lock.acquire());
  }

  claim(): void {
    if (!this.tryToClaim()) throw this.inUse();
  }

  refuseIfInUse(): void {
    if (this.lock.otherHolder) throw this.inUse();
  }

  write(label: SaveLabel, session: Session): void {
    this.writing(() => {
      makeFolder(dirname(this.path));
      writeAtomically(this.path, saveText(label, session));
    });
    this.discardDrafts();
  }

  /** Quick, since it doesn't wait for the disk, and harmless if torn, since the one before it is kept. */
  writeDraft(label: SaveLabel, session: Session): void {
    const [latest, before] = this.draftPaths;
    // Asking first is far quicker than the error for a missing file, and a key is waiting.
    if (isPresent(before)) discard(before);
    if (isPresent(latest)) renameSync(latest, before);
    withFile(latest, 'wx', (file) => writeAt(file, 0, saveText(label, session)));
  }

  /** A folder that stands in a save's place goes only if it is empty. */
  clear(): void {
    if (this.isEmpty) return;
    const remove = () => (lstatSync(this.path).isDirectory() ? rmdirSync : unlinkSync)(this.path);
    this.writing(() => retryWhileBusy(this.path, remove));
    this.discardDrafts();
  }

  private get draftPaths(): [latest: string, before: string] {
    return [`${this.path}.draft`, `${this.path}.old.draft`];
  }

  private discardDrafts(): void {
    for (const path of this.draftPaths.toReversed()) discard(path);
  }

  private writing<T>(write: () => T): T {
    return writing(`the save ${this.path}`, write);
  }

  private inUse(): InputError {
    const { otherHolder } = this.lock;
    const evidence = otherHolder ? `, which holds ${printable(otherHolder)}` : '';
    return new InputError(
      `The slot ${quoted(this.name)} is in use by another game${evidence}. Quit that game first, or use another slot.`,
    );
  }
}
