// A user's game runs in our process, where it could keep the thread for ever, or write over our output.
// An endless loop would also keep Ctrl-C and other signals from being heard, so a turn has a time limit.
import type { Writable } from 'node:stream';
import { createContext, Script } from 'node:vm';
import { InputError } from '../../engine/errors.js';
import { once } from '../../engine/memo.js';

const SECONDS_ALLOWED = 5;

/** Runs some work, and stops it with an InputError if it takes too long. */
export type TimeLimit = <T>(work: () => T) => T;

/** The command sets these. The library leaves its caller's process as it is. */
export const guard: { timeLimit?: TimeLimit | undefined; log?: Writable } = {};

export function timeLimit(seconds = SECONDS_ALLOWED): TimeLimit {
  const context = once(() => createContext());
  const script = new Script('work()');
  let isTiming = false;
  return (work) => {
    // Each limit starts a thread, so work within work shares one.
    if (isTiming) return work();
    const restoreOutput = outputRestorer();
    isTiming = true;
    try {
      return script.runInContext(Object.assign(context(), { work }), {
        timeout: seconds * 1000,
        displayErrors: false,
      });
    } catch (error) {
      if (Object(error).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      // Work that is stopped runs none of its `finally` blocks.
      restoreOutput();
      throw new InputError(
        `The game was still busy after ${seconds} seconds, so it probably has an endless loop. Look for a while or a for whose condition never turns false.`,
      );
    } finally {
      isTiming = false;
    }
  };
}

/** Runs a user's code within the time limit, and sends whatever it prints to the log. */
export function runUserCode<T>(work: () => T): T {
  const { timeLimit = (unlimited) => unlimited(), log } = guard;
  if (!log) return timeLimit(work);
  return reportingExit(log, () => timeLimit(() => printingTo(log, work)));
}

let isUserCodeRunning = false;

/** A game that calls `process.exit()` would otherwise end the command in silence, and so seem to pass `check`. */
function reportingExit<T>(log: Writable, work: () => T): T {
  if (isUserCodeRunning) return work();
  const report = () => {
    log.write('The game called process.exit(). To end a game, return its result from ending().\n');
    process.exitCode = 2;
  };
  const restoreOutput = outputRestorer();
  isUserCodeRunning = true;
  // Between these two the screen is put away, which needs the real output.
  process.prependListener('exit', restoreOutput).on('exit', report);
  try {
    return work();
  } finally {
    process.off('exit', restoreOutput).off('exit', report);
    isUserCodeRunning = false;
  }
}

function printingTo<T>(log: Writable, work: () => T): T {
  const restoreOutput = outputRestorer();
  process.stdout.write = process.stderr.write = log.write.bind(log);
  try {
    return work();
  } finally {
    restoreOutput();
  }
}

function outputRestorer(): () => void {
  const [out, error] = [process.stdout.write, process.stderr.write];
  return () => {
    process.stdout.write = out;
    process.stderr.write = error;
  };
}
