import { messageOf } from '../engine/errors.js';
import type { Session } from './session.js';

/** Saves for a person, who may play on while the disk is full: each later save is another chance. */
export class PatientSaver {
  private cause: string | undefined;

  constructor(private readonly session: Session) {}

  /** Why the latest save failed, if it did. */
  get failure(): string | undefined {
    return this.cause;
  }

  /** Any failure is left for the `save` that follows to meet again and report. */
  jot(): void {
    try {
      this.session.jot();
    } catch {}
  }

  save(): void {
    try {
      this.session.flush();
      this.cause = undefined;
    } catch (error) {
      this.cause = messageOf(error);
    }
  }
}
