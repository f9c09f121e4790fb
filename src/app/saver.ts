import { messageOf } from '../engine/errors.js';
import type { Session } from './session.js';

/** Saves a script's game when asked to, and stops the game by throwing if it can't. */
export class Saver {
  /** Is called when `failure` changes. */
  onChange: (() => void) | undefined;
  protected cause: string | undefined;

  constructor(readonly session: Session) {}

  /** Why the game is not saved, if it isn't. */
  get failure(): string | undefined {
    return this.cause;
  }

  saveNow(): void {
    this.session.save();
  }

  /** No more choices will be made. */
  finish(): void {
    this.session.close();
  }
}

/** Long enough for the move to be shown first, so that no key waits for a slow disk. */
const SOON_MILLISECONDS = 30;
const RETRY_MILLISECONDS = 1000;

/**
 * Saves a person's game by itself: a draft before each move can be seen, and the whole soon after.
 * They may play on while the disk is full, and it keeps trying, even once the game is over.
 */
export class BackgroundSaver extends Saver {
  private timer: NodeJS.Timeout | undefined;
  private isFinished = false;

  constructor(session: Session) {
    super(session);
    session.onChange = () => this.saveSoon();
    this.saveIn(SOON_MILLISECONDS);
  }

  override saveNow(): void {
    clearTimeout(this.timer);
    const before = this.cause;
    try {
      this.session.save();
      this.cause = undefined;
      this.timer = undefined;
      if (this.isFinished) this.session.close();
    } catch (error) {
      this.cause = messageOf(error);
      this.saveIn(RETRY_MILLISECONDS);
    }
    if (this.cause !== before) this.onChange?.();
  }

  override finish(): void {
    this.isFinished = true;
    this.saveNow();
  }

  private saveSoon(): void {
    try {
      this.session.saveDraft();
    } catch {
      // The move is about to be seen, so the player must hear now if it can't be kept at all.
      this.saveNow();
      return;
    }
    if (this.cause) this.saveNow();
    else if (!this.timer) this.saveIn(SOON_MILLISECONDS);
  }

  private saveIn(milliseconds: number): void {
    this.timer = setTimeout(() => this.saveNow(), milliseconds).unref();
  }
}
