// A user's game runs in our process, where it could keep the thread for ever, or write over our output.
// An endless loop would also keep Ctrl-C and other signals from being heard, so a turn has a time limit.
import type { Writable } from 'node:stream';
import type { TimeLimit } from './time-limit.js';

/** The command sets these. The library leaves its caller's process as it is. */
export const guard: { timeLimit?: TimeLimit | undefined; log?: Writable } = {};

/** Runs a user's code within the time limit, and sends whatever it prints to the log. */
export function runUserCode<T>(work: () => T): T {
  const { timeLimit } = guard;
  return guardingProcess(timeLimit ? () => timeLimit.runCall(work) : work);
}

/** Runs work that calls `runUserCode` many times, and sets the guards up only once. */
export function runBatch<T>(work: () => T): T {
  const { timeLimit } = guard;
  return guardingProcess(timeLimit ? () => timeLimit.runBatch(work) : work);
}

let isGuarding = false;

/** It must be outside the time limit, since work that is stopped runs none of its `finally` blocks. */
function guardingProcess<T>(work: () => T): T {
  const { log } = guard;
  if (!log || isGuarding) return work();
  // A game that calls `process.exit()` would otherwise end the command in silence, and so seem to pass `check`.
  const reportExit = () => {
    log.write('The game called process.exit(). To end a game, return its result from ending().\n');
    process.exitCode = 2;
  };
  const restoreOutput = redirectOutput(log);
  isGuarding = true;
  // Between these two the screen is put away, which needs the real output.
  process.prependListener('exit', restoreOutput).on('exit', reportExit);
  try {
    return work();
  } finally {
    process.off('exit', restoreOutput).off('exit', reportExit);
    restoreOutput();
    isGuarding = false;
  }
}

/** Gives a function that undoes it. */
function redirectOutput(log: Writable): () => void {
  const [out, error] = [process.stdout.write, process.stderr.write];
  process.stdout.write = process.stderr.write = log.write.bind(log);
  return () => {
    process.stdout.write = out;
    process.stderr.write = error;
  };
}
