import type { GameFiles, Session } from '../app/session.js';
import { seededGame } from '../app/store.js';
import type { DataFolder } from './data-folder.js';
import { ifPossible } from './disk/faults.js';
import { discard, removeAbandonedFiles } from './disk/writing.js';
import type { PrivateNote } from './private-note.js';
import { Recorder } from './replays/recorder.js';
import type { SlotWriter } from './saves/slot-writer.js';

/** Which files a game is to have. */
interface FilePlan {
  readonly gameId: string;
  readonly slotWriter: SlotWriter | undefined;
  readonly autosave: boolean;
  /** Whether it has a replay in the data folder. */
  readonly leavesReplay: boolean;
  /** The full path of the `--record` replay. */
  readonly record?: string | undefined;
  /** That path, if the file has been moved or replaced since the game was saved. */
  readonly lostRecord?: string | undefined;
}

/** Writes a game's replays, save and score. After a kill between any two, resuming the save writes the rest. */
export class GameFilesOnDisk implements GameFiles {
  readonly gameId: string;
  readonly isRepeat: boolean;
  private readonly slotWriter: SlotWriter | undefined;
  /** The `--record` replay comes first. */
  private readonly recorders: Recorder[] = [];
  private readonly folderReplay: string | undefined;
  private readonly note: PrivateNote | undefined;
  private needsScore: boolean;

  constructor(
    private readonly folder: DataFolder,
    private readonly session: Session,
    private readonly plan: FilePlan,
  ) {
    const { gameId, slotWriter, record, leavesReplay } = plan;
    const { id: mode, source } = session.ruleset;
    this.gameId = gameId;
    this.slotWriter = slotWriter;
    if (slotWriter) removeAbandonedFiles(folder.saves.path);
    if (source) folder.sources.remember(gameId, source);
    this.note = slotWriter && folder.privateNote(gameId);
    // Only a game in a slot leaves a score, so no other is an attempt at its seed.
    this.needsScore = slotWriter !== undefined && !folder.scores.has(gameId, session);
    // A save that was left behind its score may be played on, but the first ending keeps the score and the replays.
    const hasEndedBefore = folder.scores.hasOtherEnding(gameId, session);
    this.isRepeat = hasEndedBefore || (slotWriter !== undefined && enterAttempt(folder, gameId, session));
    if (hasEndedBefore) return;
    this.folderReplay = leavesReplay ? folder.replays.pathFor(gameId, mode) : undefined;
    for (const path of [record, this.folderReplay]) {
      if (path !== undefined) this.recorders.push(new Recorder(path, gameId, session));
    }
  }

  get slot(): string | undefined {
    return this.slotWriter?.slotName;
  }

  get namedSlot(): string | undefined {
    return this.slotWriter?.isAutomatic ? undefined : this.slot;
  }

  get replayPath(): string | undefined {
    return this.recorders.find(({ hasFile }) => hasFile)?.path;
  }

  get recordingProblem(): string | undefined {
    const { lostRecord } = this.plan;
    if (lostRecord)
      return `The recording to ${lostRecord} has stopped, because that file was moved or replaced.`;
    return this.recorders.find(({ problem }) => problem)?.problem;
  }

  played(choice: string): void {
    for (const recorder of this.recorders) recorder.played(choice);
  }

  saveDraft(): void {
    const { session, slotWriter } = this;
    if (slotWriter?.canDraft && !session.isOver) slotWriter.draft(session);
    else this.save();
  }

  save(): void {
    const { session, slotWriter } = this;
    const failures: unknown[] = [];
    const attempt = (write: () => void) => {
      try {
        write();
      } catch (error) {
        failures.push(error);
      }
    };
    // If this fails, the score is still worth having, and the slot is tried again below.
    if (session.isOver) ifPossible(() => slotWriter?.save(session));
    // Waiting for the disk is most of a move's time, and a save can make its game's replay again.
    const sync = !slotWriter || session.isOver;
    for (const recorder of this.recorders) attempt(() => recorder.flush(sync));
    attempt(() => this.note?.write({ record: this.plan.record, excuse: session.rival?.excuse }));
    if (session.isOver && this.needsScore) attempt(() => this.enterScore());
    const isDone = session.isOver && slotWriter?.isAutomatic && failures.length === 0;
    attempt(() => (isDone ? this.clearSlot() : slotWriter?.save(session)));
    // The last failure is the one that matters most.
    if (failures.length > 0) throw failures.at(-1);
  }

  close(): void {
    const { folder, session, slotWriter, folderReplay } = this;
    if (!slotWriter) return;
    // A game that was left before its first move leaves nothing behind, but for a save that was asked for.
    const isUnplayed = session.isUnplayed && (slotWriter.isAutomatic || !slotWriter.hasSaved);
    if (isUnplayed) {
      ifPossible(() => this.clearSlot());
      if (folderReplay) discard(folderReplay);
    }
    slotWriter.release();
    // A revealed map or a hint is a look ahead, even before the first move.
    const wasGlance = isUnplayed && session.marks.length === 0;
    // A script is shown nothing until it has been saved.
    const neverStarted = !this.plan.autosave && !slotWriter.hasSaved;
    if (wasGlance || neverStarted) {
      const game = seededGame(session.ruleset, session.game.settings);
      folder.seeds.withdraw(this.gameId, game, folder.attemptsIn(game.mode));
    }
  }

  private enterScore(): void {
    this.folder.scores.enter(this.gameId, this.session, this.isRepeat);
    this.needsScore = false;
  }

  private clearSlot(): void {
    this.slotWriter?.clear(this.session);
    this.note?.write({});
  }
}

/** Notes that the session's seed has been played, and says whether another game had played it before. */
export function enterAttempt(folder: DataFolder, gameId: string, session: Session): boolean {
  const game = seededGame(session.ruleset, session.game.settings);
  return folder.seeds.enter(gameId, game, () => folder.attemptsIn(game.mode));
}
