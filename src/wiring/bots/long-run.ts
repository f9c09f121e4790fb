import { setFlagsFromString } from 'node:v8';

const INLINING = '--max-inlined-bytecode-size-cumulative';
const GROWTH = '--semi-space-growth-factor';
const USUAL = `${INLINING}=920 ${GROWTH}=2`;
/** By then V8's room for new objects has grown to suit the game. */
const SETTLING_MILLISECONDS = 2000;

function tune(flags: string): void {
  // Only there were they measured, and a later V8 may not know them.
  if (process.versions.node.startsWith('20.')) setFlagsFromString(flags);
}

/**
 * A game is many small methods. Left to inline them all, V8 spends a quarter of a few thousand games
 * compiling. It would also go on doubling its room for new objects, though a run keeps none.
 */
export async function asLongRun(work: () => Promise<void>): Promise<void> {
  tune(`${INLINING}=200`);
  const settling = setTimeout(() => tune(`${GROWTH}=1`), SETTLING_MILLISECONDS);
  try {
    await work();
  } finally {
    clearTimeout(settling);
    // Compiled code that was kept under other flags would be of no use to the next start.
    tune(USUAL);
  }
}
