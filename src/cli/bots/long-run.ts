import { setFlagsFromString } from 'node:v8';

const INLINING = { usual: 920, modest: 200 };

function limitInlining(bytes: number): void {
  // Only there was it measured, and a later V8 may not know the flag.
  if (process.versions.node.startsWith('20.'))
    setFlagsFromString(`--max-inlined-bytecode-size-cumulative=${bytes}`);
}

/** A game is many small methods. Left to inline them all, V8 spends a quarter of a few thousand games compiling. */
export async function asLongRun(work: () => Promise<void>): Promise<void> {
  limitInlining(INLINING.modest);
  try {
    await work();
  } finally {
    // Compiled code that was kept under other flags would be of no use to the next start.
    limitInlining(INLINING.usual);
  }
}
