/** Seeded, so that a failure comes back. `npm run fuzz` raises FUZZ_SCALE for a longer run. */
export const fuzzing = (runs) => ({ seed: 1, numRuns: runs * Number(process.env.FUZZ_SCALE ?? 1) });
