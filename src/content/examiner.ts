import type { Path } from './location.js';

/** Something found out about a pack that has no mistakes. */
export interface PackFinding {
  readonly message: string;
  readonly code?: string;
  /** The keys that bear on it, the likeliest first. Its line is that of the first which the pack gives. */
  readonly paths?: readonly Path[];
}

/** What a game can work out about its own content, beyond what playing it shows. */
export interface Examination {
  /** Why it can never be won. This makes the pack invalid, so it must be a proof. */
  readonly obstacle?: PackFinding | undefined;
  /** Whether it is certain that it can be won, though no bot may manage it. */
  readonly isWinnable?: boolean;
  readonly warnings?: readonly PackFinding[];
  readonly notes?: readonly string[];
}
