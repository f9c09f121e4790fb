import { fstatSync, fsyncSync, type Stats, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Session } from '../../app/session.js';
import { FileFault, ifPossible, writing } from '../disk/faults.js';
import { newGameId } from '../disk/fields.js';
import { isPresent } from '../disk/reading.js';
import { makeFolder, withFile, writeAt, writeAtomically } from '../disk/writing.js';
import { gameRecordedIn, headerLine, type RecordedTurn } from './format.js';
import { Tape } from './tape.js';

/** The file as this recorder last left it. */
interface Written {
  readonly lines: number;
  readonly stats: Stats;
}

/** Writes the whole of a game that has been played already. It replaces another replay, but no other file. */
export function writeReplay(path: string, session: Session): void {
  Recorder.open(path, newGameId(), session)?.flush(session, false);
}

/** Keeps one replay file up with a game. */
export class Recorder {
  private written: Written | undefined;
  /** Turns that are not on the tape yet, so that no key waits for that. */
  private readonly pending: RecordedTurn[] = [];

  private constructor(
    readonly path: string,
    private readonly gameId: string,
    private readonly tape: Tape,
    /** The game whose replay this one was asked to replace. */
    private replaces: string | undefined,
  ) {}

  /** Writes nothing until `flush`. Undefined for a game whose past can't be recovered. */
  static open(path: string, gameId: string, session: Session): Recorder | undefined {
    const present = gameRecordedIn(path);
    const tape = Tape.of(gameId, session, present === gameId ? path : undefined);
    return tape && new Recorder(path, gameId, tape, present);
  }

  played(session: Session, choice: string): void {
    this.pending.push({ choice, frame: session.frame });
  }

  /** `sync` waits for the disk, so that new turns outlast a power cut as well as a kill. */
  flush({ ruleset, game, marks }: Session, sync: boolean): void {
    const { gameId, tape, written } = this;
    for (const turn of this.pending.splice(0)) tape.add(turn);
    const header = headerLine({
      gameId,
      mode: ruleset.id,
      settings: game.settings,
      marks,
      turns: tape.turns,
    });
    writing(`the replay ${this.path}`, () => {
      const stats =
        written && this.isAsLeft(written) ? this.append(header, written, sync) : this.rewrite(header);
      this.written = { lines: tape.lines.length, stats };
    });
  }

  /** Not so after a failed write, or once someone has deleted, edited or replaced the file. */
  private isAsLeft({ stats }: Written): boolean {
    const now = ifPossible(() => statSync(this.path));
    return now?.ino === stats.ino && now.size === stats.size && now.mtimeMs === stats.mtimeMs;
  }

  /** The turns are written before the header that promises them, so a kill at any point is harmless. */
  private append(header: string, { lines, stats }: Written, sync: boolean): Stats {
    return withFile(this.path, 'r+', (file) => {
      writeAt(file, stats.size, this.tape.lines.slice(lines).join(''));
      if (sync) fsyncSync(file);
      writeAt(file, 0, header);
      return fstatSync(file);
    });
  }

  private rewrite(header: string): Stats {
    if (isPresent(this.path) && !this.mayReplace(gameRecordedIn(this.path))) {
      throw new FileFault(
        'another file has taken its place',
        'Move that file away, or record to another path.',
      );
    }
    makeFolder(dirname(this.path));
    writeAtomically(this.path, header + this.tape.lines.join(''));
    this.replaces = undefined;
    return statSync(this.path);
  }

  private mayReplace(gameId: string | undefined): boolean {
    return gameId !== undefined && (gameId === this.gameId || gameId === this.replaces);
  }
}
