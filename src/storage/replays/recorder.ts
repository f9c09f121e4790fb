import { fstatSync, fsyncSync, type Stats, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Session } from '../../app/session.js';
import { ifPossible, writing } from '../disk/faults.js';
import { isPresent } from '../disk/reading.js';
import { makeFolder, removeAbandonedFiles, withFile, writeAt, writeAtomically } from '../disk/writing.js';
import { fileInTheWay } from '../output-file.js';
import { gameRecordedIn, type RecordedTurn } from './format.js';
import { Recording, stoppedMessage } from './recording.js';
import { backUpReplay } from './replay-file.js';

/** The file as this recorder last left it. */
interface Written {
  readonly lines: number;
  readonly stats: Stats;
}

/** Keeps one replay file up to date with a game. It writes nothing until `flush`. */
export class Recorder {
  private readonly recording: Recording;
  /** The game whose replay was at the path when this one began. */
  private replaces: string | undefined;
  private written: Written | undefined;
  /** Turns that are not in the recording yet, so that no key waits for that. */
  private readonly pending: RecordedTurn[] = [];

  constructor(
    readonly path: string,
    private readonly gameId: string,
    private readonly session: Session,
  ) {
    removeAbandonedFiles(dirname(path));
    this.replaces = gameRecordedIn(path);
    this.recording = Recording.of(gameId, session, this.replaces === gameId ? path : undefined);
  }

  /** False if not even the game's opening can be recorded. */
  get hasFile(): boolean {
    return !this.recording.isEmpty;
  }

  /** Says why the file holds only part of the game, if it does. */
  get problem(): string | undefined {
    return stoppedMessage(this.path, this.recording);
  }

  played(choice: string): void {
    this.pending.push({ choice, frame: this.session.frame });
  }

  /** `sync` waits for the disk, so that new turns outlast a power cut as well as a kill. */
  flush(sync: boolean): void {
    const { recording, written } = this;
    for (const turn of this.pending.splice(0)) recording.add(turn);
    if (recording.isEmpty) return;
    writing(`the replay ${this.path}`, () => {
      const stats = written && this.isUnchangedSince(written) ? this.append(written, sync) : this.rewrite();
      this.written = { lines: recording.lines.length, stats };
    });
  }

  /** Not so after a failed write, or once someone has deleted, edited or replaced the file. */
  private isUnchangedSince({ stats }: Written): boolean {
    const now = ifPossible(() => statSync(this.path));
    return now?.ino === stats.ino && now.size === stats.size && now.mtimeMs === stats.mtimeMs;
  }

  /** The turns are written before the header that promises them, so a kill at any point is harmless. */
  private append({ lines, stats }: Written, sync: boolean): Stats {
    return withFile(this.path, 'r+', (file) => {
      writeAt(file, stats.size, this.recording.lines.slice(lines).join(''));
      if (sync) fsyncSync(file);
      writeAt(file, 0, this.recording.header(this.session));
      return fstatSync(file);
    });
  }

  private rewrite(): Stats {
    const { path } = this;
    const present = gameRecordedIn(path);
    if (isPresent(path) && present !== this.gameId) {
      if (present === undefined || present !== this.replaces) throw fileInTheWay();
      backUpReplay(path);
    }
    makeFolder(dirname(path));
    writeAtomically(path, this.recording.text(this.session));
    this.replaces = undefined;
    return statSync(path);
  }
}
