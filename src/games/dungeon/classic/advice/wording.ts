/** A ceiling is rounded up, so that "at most" stays true. */
export function atMost(chance: number): string {
  const roundingNoise = 1e-9;
  return `at most ${Math.max(Math.ceil(chance * 100 - roundingNoise), chance > 0 ? 1 : 0)}%`;
}

/** An estimate, fine enough to tell two good chances apart. */
export function about(chance: number): string {
  if (chance > 0.999) return 'over 99.9%';
  return chance < 0.001 ? 'under 0.1%' : `about ${(chance * 100).toFixed(1)}%`;
}
