type Work = () => Promise<void>;

/** A flag of V8's, to be changed for some work. */
interface Tuning {
  readonly flag: string;
  readonly usual: number;
  readonly tuned: number;
  /** How far into the work it is changed, if not at once. */
  readonly afterMilliseconds?: number;
}

/** A game is many small methods. Left to inline them all, V8 spends a quarter of a few thousand games compiling. */
const LESS_INLINING: Tuning = { flag: 'max-inlined-bytecode-size-cumulative', usual: 920, tuned: 200 };

/** V8 would go on doubling its room for new objects after it suits the game, though a run keeps none. */
const NO_GROWTH: Tuning = { flag: 'semi-space-growth-factor', usual: 2, tuned: 1, afterMilliseconds: 2000 };

/**
 * Optimising a function can treble the time of the key that sets it off, and a person's few keys never
 * repay that. So once the first screen is up, V8 waits for real work, such as a rehearsal.
 */
const LATE_OPTIMISING: Tuning = { flag: 'interrupt-budget', usual: 67_584, tuned: 1e6, afterMilliseconds: 0 };

export function asLongRun(work: Work): Promise<void> {
  return under(LESS_INLINING, () => under(NO_GROWTH, work));
}

export function asPlayByKeyboard(work: Work): Promise<void> {
  return under(LATE_OPTIMISING, work);
}

async function under({ flag, usual, tuned, afterMilliseconds }: Tuning, work: Work): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  if (afterMilliseconds === undefined) set(flag, tuned);
  else timer = setTimeout(() => set(flag, tuned), afterMilliseconds);
  try {
    await work();
  } finally {
    clearTimeout(timer);
    // Kept compiled code is of use only under the flags that it was compiled under.
    set(flag, usual);
  }
}

function set(flag: string, value: number): void {
  // Only there were they measured, and a later V8 may not know them.
  if (!process.versions.node.startsWith('20.')) return;
  // An import would have every start load it.
  process.getBuiltinModule('node:v8').setFlagsFromString(`--${flag}=${value}`);
}
