import type { GameFiles, Session } from '../app/session.js';
import { ifPossible } from './disk/faults.js';
import { discard } from './disk/writing.js';
import type { Recorder } from './replays/recorder.js';
import type { SlotWriter } from './saves/slot-writer.js';
import type { ScoreFolder } from './scores/score-folder.js';

interface Writers {
  readonly slotWriter: SlotWriter | undefined;
  /** The replay that `--record` asked for. */
  readonly askedReplay: Recorder | undefined;
  /** The replay in the data folder. */
  readonly folderReplay: Recorder | undefined;
  readonly scores: ScoreFolder;
  readonly isRepeat: boolean;
  /** Tidies the data folder once the game is closed. `isUnplayed` if the game has left no files. */
  tidy(isUnplayed: boolean): void;
}

/**
 * Writes a game's replays, save and score. After a kill between any two, resuming the save mends the rest.
 * An ending is saved before it is scored, so an unfinished save of a game with a score can only be a copy.
 */
export class GameFilesOnDisk implements GameFiles {
  private readonly recorders: Recorder[];
  private owesScore: boolean;

  constructor(
    readonly gameId: string,
    private readonly session: Session,
    private readonly writers: Writers,
  ) {
    this.recorders = [writers.askedReplay ?? [], writers.folderReplay ?? []].flat();
    const hasScore = session.isOver && writers.scores.has(gameId, session);
    this.owesScore = writers.slotWriter !== undefined && !hasScore;
  }

  get slot(): string | undefined {
    return this.writers.slotWriter?.slotName;
  }

  get namedSlot(): string | undefined {
    return this.writers.slotWriter?.isAutomatic ? undefined : this.slot;
  }

  get replayPath(): string | undefined {
    return this.recorders[0]?.path;
  }

  get isRepeat(): boolean {
    return this.writers.isRepeat;
  }

  played(choice: string): void {
    for (const recorder of this.recorders) recorder.played(this.session, choice);
  }

  saveDraft(): void {
    const { session } = this;
    const { slotWriter } = this.writers;
    if (slotWriter?.canDraft && !session.isOver) slotWriter.draft(session);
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
    const { slotWriter } = this.writers;
    // If this fails, the score is still worth having, and the slot is tried again below.
    if (session.isOver) ifPossible(() => slotWriter?.save(session));
    // Waiting for the disk is most of a move's time, and a save can make its game's replay again.
    const sync = !slotWriter || session.isOver;
    for (const recorder of this.recorders) attempt(() => recorder.flush(session, sync));
    if (session.isOver && this.owesScore) attempt(() => this.enterScore());
    const isDone = session.isOver && slotWriter?.isAutomatic && failures.length === 0;
    attempt(() => (isDone ? slotWriter.clear(session) : slotWriter?.save(session)));
    // The last failure is the one that matters most.
    if (failures.length > 0) throw failures.at(-1);
  }

  close(): void {
    const { slotWriter, folderReplay, tidy } = this.writers;
    // A game that was left before its first move leaves nothing behind, but for a save that was asked for.
    const isUnplayed =
      this.session.frame.turn === 0 &&
      slotWriter !== undefined &&
      (slotWriter.isAutomatic || !slotWriter.hasSaved);
    if (isUnplayed) {
      ifPossible(() => slotWriter.clear(this.session));
      if (folderReplay) discard(folderReplay.path);
    }
    slotWriter?.release();
    tidy(isUnplayed);
  }

  private enterScore(): void {
    this.writers.scores.enter(this.gameId, this.session);
    this.owesScore = false;
  }
}
