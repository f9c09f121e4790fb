import { Interrupted } from '../ui/interrupted.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const PATIENCE_MILLISECONDS = 2000;

/** Turns a signal into an error for `interrupt` to raise, so that the game is saved on the way out. */
export function onStopSignal(interrupt: (reason: Interrupted) => void): void {
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      const reason = new Interrupted(signal);
      process.exitCode = reason.exitStatus;
      interrupt(reason);
      // A reader that has stalled can hold up the last output for ever. Saving comes before output.
      setTimeout(() => process.exit(), PATIENCE_MILLISECONDS).unref();
    });
  }
}
