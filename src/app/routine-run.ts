import { canChoose } from '../engine/choices.js';
import type { Frame } from '../engine/frame.js';
import type { Routine } from '../engine/presenter.js';

/** A routine under way. It can only ever make choices that the player could. */
export class RoutineRun {
  private taken = 0;

  constructor(private readonly routine: Routine) {}

  get hasBegun(): boolean {
    return this.taken > 0;
  }

  /** What to tell a player whose routine had nothing to do. */
  get excuse(): string {
    return this.routine.excuse ?? `${this.routine.label}: not from here.`;
  }

  /** Undefined once the run is over. */
  next(frame: Frame): string | undefined {
    const choice = this.routine.next(frame, this.taken);
    if (choice === undefined || !canChoose(frame, choice)) return undefined;
    this.taken++;
    return choice;
  }
}
