import type { Session } from '../../app/session.js';
import { InputError, messageOf } from '../../engine/errors.js';
import { quoted } from '../../engine/words.js';
import type { Save, SaveLabel } from './save-file.js';
import type { SaveFolder } from './save-folder.js';
import type { Slot } from './slot.js';

type SavedGame = Pick<Save, 'gameId' | 'session'>;

/** Keeps one game in one slot, and never writes over a game that could still be played. */
export class SlotWriter {
  /** Which game the slot holds and how far it has got, once that is this one or the one that it was copied from. */
  private savedProgress: string | undefined;
  private isLastWriteWhole = false;

  constructor(
    private readonly folder: SaveFolder,
    private slot: Slot,
    private readonly label: Omit<SaveLabel, 'slot'>,
    resumed?: SavedGame,
  ) {
    this.savedProgress = resumed && progressOf(resumed);
  }

  get slotName(): string {
    return this.slot.name;
  }

  get isAutomatic(): boolean {
    return this.label.automatic;
  }

  get hasSaved(): boolean {
    return this.savedProgress !== undefined;
  }

  /** A draft pushes out the older of two, which is safe only if this process wrote the newer, and wrote it whole. */
  get canDraft(): boolean {
    return this.isLastWriteWhole && this.slot.lock.isHeld;
  }

  /** Throws an InputError if the slot isn't this game's to take, and a plain Error if it can't be written. */
  claim(session: Session): void {
    if (this.label.automatic && this.savedProgress === undefined) {
      // Another game that is starting now may have picked the same name.
      while (!(this.slot.tryToClaim() && this.slot.isEmpty)) {
        this.release();
        this.slot = this.folder.fresh(session.ruleset.id);
      }
      return;
    }
    this.slot.refuseIfInUse();
    this.refuseIfOccupied();
    this.slot.claim();
    try {
      // Only now can nobody else be changing it.
      this.refuseIfOccupied();
    } catch (error) {
      this.release();
      throw error;
    }
  }

  draft(session: Session): void {
    this.isLastWriteWhole = false;
    this.slot.writeDraft({ ...this.label, slot: this.slot.name }, session);
    this.isLastWriteWhole = true;
  }

  save(session: Session): void {
    if (this.progressIn(session) !== this.savedProgress) this.write(session);
  }

  write(session: Session): void {
    this.stayClaimed(session);
    this.slot.write({ ...this.label, slot: this.slot.name }, session);
    this.savedProgress = this.progressIn(session);
    this.isLastWriteWhole = true;
  }

  /** Empties the slot, if this game is what it holds. */
  clear(session: Session): void {
    if (this.savedProgress === undefined) return;
    this.stayClaimed(session);
    this.slot.clear();
  }

  release(): void {
    this.slot.lock.release();
  }

  /** The folder may have been unwritable before, or deleted since. By now a refusal is a failure to save. */
  private stayClaimed(session: Session): void {
    if (this.slot.lock.isHeld) return;
    try {
      this.claim(session);
    } catch (error) {
      throw new Error(messageOf(error), { cause: error });
    }
  }

  private progressIn(session: Session): string {
    return progressOf({ gameId: this.label.gameId, session });
  }

  private refuseIfOccupied(): void {
    if (this.slot.isEmpty || this.mayReplace(this.slot.read())) return;
    throw new InputError(
      `The slot ${quoted(this.slot.name)} holds an unfinished game. Resume it, delete it, or use another name.`,
    );
  }

  private mayReplace(save: SavedGame): boolean {
    const isOtherFinishedGame = save.gameId !== this.label.gameId && save.session.isOver;
    return isOtherFinishedGame || progressOf(save) === this.savedProgress;
  }
}

function progressOf({ gameId, session }: SavedGame): string {
  return `${gameId} ${session.frame.turn} ${session.marks}`;
}
