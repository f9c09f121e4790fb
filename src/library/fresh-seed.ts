const SEEDS = 1_000_000_000;

/** A seed for whoever gave none: short enough to type again. */
export function freshSeed(): string {
  return `${Math.floor(Math.random() * SEEDS)}`;
}
