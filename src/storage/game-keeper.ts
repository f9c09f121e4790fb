import type { Session } from '../app/session.js';
import type { KeepOptions, ResumeOptions, UnloadedSave } from '../app/store.js';
import { codeNeeded, isStandIn, refuseOtherGame } from '../authoring/games/stand-in.js';
import { isFolder } from '../authoring/modules/sources.js';
import { InputError } from '../engine/errors.js';
import type { DataFolder } from './data-folder.js';
import { ifPossible } from './disk/faults.js';
import { newGameId } from './disk/fields.js';
import { isPresent } from './disk/reading.js';
import { enterAttempt, GameFilesOnDisk } from './game-files.js';
import { gameRecordedIn } from './replays/format.js';
import { replayFile } from './replays/replay-file.js';
import { readSave, type Save } from './saves/save-file.js';
import type { Slot } from './saves/slot.js';
import { SlotWriter } from './saves/slot-writer.js';

/** Decides which slot and which replays a game has, when it starts and when it is resumed. */
export class GameKeeper {
  constructor(private readonly folder: DataFolder) {}

  keep(session: Session, options: KeepOptions): void {
    const { saves } = this.folder;
    const { autosave } = options;
    const gameId = newGameId();
    const record = options.record === undefined ? undefined : replayFile(options.record, options.inputs).path;
    const named = options.slot === undefined ? undefined : saves.named(options.slot);
    const slot = named ?? (autosave ? saves.fresh(session.ruleset.id) : undefined);
    const slotWriter = slot && new SlotWriter(saves, slot, { gameId, automatic: !named });
    if (slotWriter) claim(slotWriter, session, autosave);
    if (named) this.settle(named);
    const plan = { gameId, record, slotWriter, autosave, leavesReplay: autosave };
    session.files = new GameFilesOnDisk(this.folder, session, plan);
  }

  resume(name: string | undefined, { game, autosave }: ResumeOptions): Session | UnloadedSave {
    const { saves, replays, games } = this.folder;
    if (name !== undefined && this.isFile(name)) return this.resumeCopyOf(name, { game, autosave });
    const found = name === undefined ? saves.latest() : saves.existing(name);
    const save = found.read(game && [game, ...games]);
    const { session, automatic } = save;
    if (game) refuseOtherGame(game, session.ruleset);
    if (isStandIn(session.ruleset)) return { slot: found.name, source: this.sourceOf(save) };

    const gameId = this.isCopy(save, found) ? newGameId() : save.gameId;
    const slotWriter = new SlotWriter(saves, found.withSpelling(save.slot), { gameId, automatic }, save);
    claim(slotWriter, session, autosave);
    const { excuse } = this.folder.privateNote(save.gameId).details;
    if (session.rival && excuse) session.rival = { ...session.rival, excuse };
    // Before any move, so that after a kill it is not taken for a fresh copy.
    const isRelabelled = gameId !== save.gameId || !found.answersTo(save.slot);
    if (isRelabelled && !session.isOver) ifPossible(() => slotWriter.write(session));
    const leavesReplay = autosave || isPresent(replays.pathFor(save.gameId, session.ruleset.id));
    const plan = { gameId, slotWriter, autosave, leavesReplay, ...this.recordingOf(gameId, save) };
    session.files = new GameFilesOnDisk(this.folder, session, plan);
    return session;
  }

  /** Deletes a damaged save too, but not one in use. The game's replays and score stay. */
  deleteSlot(name: string): void {
    const slot = this.folder.saves.existing(name);
    slot.claim();
    try {
      this.settle(slot);
      slot.clear();
    } finally {
      slot.lock.release();
    }
  }

  /** A slot comes before a file of the same name. */
  private isFile(name: string): boolean {
    const isSlot = ifPossible(() => !this.folder.saves.named(name).isEmpty);
    return !isSlot && isPresent(name) && !isFolder(name);
  }

  /**
   * A save from someone else goes on as a new game in a free slot, and its file is only read. It could claim the id
   * of any game here, so nothing is looked up by that id, least of all the code of a user's game.
   */
  private resumeCopyOf(path: string, { game, autosave }: ResumeOptions): Session {
    const { saves, games } = this.folder;
    const { session } = readSave(path, game ? [game, ...games] : games, 'Ask for a good copy.');
    if (game) refuseOtherGame(game, session.ruleset);
    if (isStandIn(session.ruleset)) throw codeNeeded(session.ruleset.title);
    // Its ending is shown, but the score is not ours to enter.
    if (session.isOver) return session;
    const gameId = newGameId();
    const slotWriter = new SlotWriter(saves, saves.fresh(session.ruleset.id), { gameId, automatic: true });
    claim(slotWriter, session, autosave);
    ifPossible(() => slotWriter.write(session));
    session.files = new GameFilesOnDisk(this.folder, session, {
      gameId,
      slotWriter,
      autosave,
      leavesReplay: autosave,
    });
    return session;
  }

  private sourceOf({ gameId, session: { ruleset } }: Save): string {
    const source = this.folder.sources.recall(gameId);
    if (source === undefined) throw codeNeeded(ruleset.title);
    if (isPresent(source)) return source;
    throw new InputError(
      `${ruleset.title} was in ${source}, which has gone. If it has moved, add --game FILE.`,
    );
  }

  /** Older saves hold the `--record` path themselves. Such a save may come from anyone, so it gets no file made. */
  private recordingOf(gameId: string, save: Save): { record?: string; lostRecord?: string | undefined } {
    const noted = this.folder.privateNote(gameId).details.record;
    const path = noted ?? save.record;
    if (path && gameRecordedIn(path) === gameId) return { record: path };
    return { lostRecord: save.session.isOver ? undefined : noted };
  }

  /**
   * Whether its game is still in another slot, or has gone on without it, so that it needs an id of its own.
   * A save that was only renamed is no copy, and nor is one that a kill has left behind its replay or its score.
   */
  private isCopy({ gameId, slot: savedAs, session }: Save, slot: Slot): boolean {
    const { scores, records, saves } = this.folder;
    if (session.isOver) return false;
    if (scores.has(gameId, session)) return !slot.answersTo(savedAs);
    const isOvertaken = (records.find(gameId)?.turns ?? 0) > session.frame.turn;
    if (slot.answersTo(savedAs)) return isOvertaken && !slot.lock.isAbandoned;
    const holders = saves.previews().filter((save) => save.gameId === gameId);
    return isOvertaken || holders.length > 1;
  }

  /** A score or a seed's note that could not be written gets a last chance before its save goes. */
  private settle(slot: Slot): void {
    const { scores } = this.folder;
    ifPossible(() => {
      const { gameId, session } = slot.read();
      const isRepeat = enterAttempt(this.folder, gameId, session);
      if (session.isOver && !scores.has(gameId, session)) scores.enter(gameId, session, isRepeat);
    });
  }
}

/** An autosaved game starts even if its slot can't be written: each save tries again, and reports it. */
function claim(slotWriter: SlotWriter, session: Session, autosave: boolean): void {
  try {
    slotWriter.claim(session);
  } catch (error) {
    if (error instanceof InputError || !autosave) throw error;
  }
}
