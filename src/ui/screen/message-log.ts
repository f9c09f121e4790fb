import type { Frame } from '../../core/frame.js';
import type { Presenter } from '../../core/presenter.js';
import type { Line } from '../../core/text.js';

/** Far more than a whole campaign says. */
const MESSAGES_KEPT = 10_000;

export interface Messages {
  /** From earlier turns, oldest first. */
  readonly older: readonly Line[];
  /** From the last turn that had anything to say. */
  readonly fresh: readonly Line[];
}

/** Everything that a game has told its player. */
export class MessageLog {
  private readonly older: Line[] = [];
  private fresh: Line[] = [];

  constructor(
    private readonly presenter: Presenter,
    frames: readonly Frame[] = [],
  ) {
    for (const frame of frames) this.add(frame);
  }

  get all(): Line[] {
    return [...this.older, ...this.fresh];
  }

  add(frame: Frame): void {
    const told = this.narrate(frame, frame.events.length);
    if (told.length === 0) return;
    this.older.push(...this.fresh);
    this.fresh = told;
    if (this.older.length > 2 * MESSAGES_KEPT) this.older.splice(0, MESSAGES_KEPT);
  }

  /** As many as one screen can hold. */
  recent(): Messages {
    return { older: this.older.slice(-20), fresh: this.fresh };
  }

  /** What `recent` would give partway through a turn that is yet to be added. */
  preview(frame: Frame, told: number): Messages {
    return { older: [...this.older.slice(-20), ...this.fresh], fresh: this.narrate(frame, told) };
  }

  private narrate({ events }: Frame, count: number): Line[] {
    return events
      .slice(0, count)
      .map((event) => this.presenter.narrate(event))
      .filter((line) => line !== undefined);
  }
}
