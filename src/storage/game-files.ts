import type { GameFiles, Session } from '../app/session.js';
import { ifPossible } from './disk/faults.js';
import { discard } from './disk/writing.js';
import type { Recorder } from './replays/recorder.js';
import type { Autosave } from './saves/autosave.js';
import type { ScoreFolder } from './scores/score-folder.js';

interface Writers {
  readonly autosave: Autosave | undefined;
  /** The replay that `--record` asked for. */
  readonly asked: Recorder | undefined;
  /** The replay in the data folder. */
  readonly usual: Recorder | undefined;
  readonly scores: ScoreFolder;
  tidy(): void;
}

/**
 * Writes a game's replays, score and save, in that order. The save comes last so that a kill
 * between any two leaves a game that is still to be finished, and resuming it mends the rest.
 */
export class GameFilesOnDisk implements GameFiles {
  private readonly recorders: Recorder[];
  private owesScore: boolean;

  constructor(
    readonly gameId: string,
    private readonly session: Session,
    private readonly writers: Writers,
  ) {
    this.recorders = [writers.asked ?? [], writers.usual ?? []].flat();
    const hasScore = session.isOver && writers.scores.has(gameId, session);
    this.owesScore = writers.autosave !== undefined && !hasScore;
  }

  get slot(): string | undefined {
    return this.writers.autosave?.slotName;
  }

  get namedSlot(): string | undefined {
    return this.writers.autosave?.isAutomatic ? undefined : this.slot;
  }

  get replayPath(): string | undefined {
    return this.recorders[0]?.path;
  }

  played(choice: string): void {
    for (const recorder of this.recorders) recorder.played(this.session, choice);
  }

  saveDraft(): void {
    const { session } = this;
    const { autosave } = this.writers;
    if (autosave?.canDraft && !session.isOver) autosave.draft(session);
    else this.save();
  }

  save(): void {
    const { session } = this;
    const failures: unknown[] = [];
    const attempt = (write: () => void) => {
      try {
        write();
      } catch (error) {
        failures.push(error);
      }
    };
    const { autosave } = this.writers;
    // Waiting for the disk is most of a move's time, and a save can make its game's replay again.
    const sync = !autosave || session.isOver;
    for (const recorder of this.recorders) attempt(() => recorder.flush(session, sync));
    if (session.isOver && this.owesScore) attempt(() => this.enterScore());
    const isDone = session.isOver && autosave?.isAutomatic && failures.length === 0;
    attempt(() => (isDone ? autosave.clear(session) : autosave?.save(session)));
    // The last failure is the one that matters most.
    if (failures.length > 0) throw failures.at(-1);
  }

  close(): void {
    const { autosave, usual, tidy } = this.writers;
    if (autosave?.isAutomatic && this.session.frame.turn === 0) {
      ifPossible(() => autosave.clear(this.session));
      if (usual) discard(usual.path);
    }
    autosave?.release();
    tidy();
  }

  private enterScore(): void {
    this.writers.scores.enter(this.gameId, this.session);
    this.owesScore = false;
  }
}
