import { Interrupted } from './interrupted.js';

/** A shell wakes a stopped job to hear these. */
const WAKING_SIGNALS = ['SIGTERM', 'SIGHUP'] as const;
const WAKING_MILLISECONDS = 50;

/** Ctrl-Z, for whatever holds the terminal: stops the job, and calls `resume` if it is woken to go on. */
export class Suspension {
  private isSuspended = false;
  private waking: NodeJS.Timeout | undefined;

  constructor(private readonly resume: () => void) {}

  /** Returns once the job is woken. A `target` of 0 is the whole job, `npx` included. */
  stop(target: number): void {
    this.isSuspended = true;
    process.kill(target, 'SIGTSTP');
    this.resumeSoon();
  }

  /** `kill %1` wakes a stopped job only to end it, and touching the terminal first would stop it again. */
  resumeSoon(): void {
    this.cancelWaking();
    const wake = () => {
      if (this.waking !== timer) return;
      this.isSuspended = false;
      this.resume();
    };
    // A busy process runs its timers before it hears a signal, so one that came in time gets its turn first.
    const timer = setTimeout(() => setImmediate(wake), WAKING_MILLISECONDS);
    this.waking = timer;
  }

  close(): void {
    this.cancelWaking();
    if (this.isSuspended) process.once('exit', endBySignal);
  }

  private cancelWaking(): void {
    clearTimeout(this.waking);
    this.waking = undefined;
  }
}

/**
 * Node 24 resets the terminal as it exits, which from the background would stop the job again. Ending
 * by the signal itself doesn't, and a shell gives the same status.
 */
function endBySignal(status: number): void {
  const signal = WAKING_SIGNALS.find((each) => new Interrupted(each).exitStatus === status);
  if (signal) process.removeAllListeners(signal).kill(process.pid, signal);
}
