import { constants } from 'node:os';
import { guard } from '../authoring/modules/guard.js';
import { TimeLimit } from '../authoring/modules/time-limit.js';

/** A signal, or Ctrl-C, on its way out through the code that saves and tidies up. */
export class Interrupted extends Error {
  override readonly name = 'Interrupted';

  constructor(readonly signal: NodeJS.Signals) {
    super(`Stopped by ${signal}.`);
  }

  get exitStatus(): number {
    return 128 + constants.signals[this.signal];
  }
}

/** The player has quit from wherever they were. It is no failure. */
export class PlayerLeft extends Error {
  override readonly name = 'PlayerLeft';
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const PATIENCE_MILLISECONDS = 2000;

/** Turns a signal into an error for `interrupt` to raise, so that the game is saved on the way out. */
export function onStopSignal(
  interrupt: (reason: Interrupted) => void,
  patience = PATIENCE_MILLISECONDS,
): void {
  // A signal is now heard only between tasks, so an endless loop in a user's game must be stopped for it.
  guard.timeLimit ??= new TimeLimit();
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      const reason = new Interrupted(signal);
      process.exitCode = reason.exitStatus;
      interrupt(reason);
      // A reader that has stalled can hold up the last output for ever. Saving comes before output.
      setTimeout(() => process.exit(), patience).unref();
    });
  }
}
