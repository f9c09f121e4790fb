import type { Path } from './place.js';

/** Something found out about a pack that has no mistakes. */
export interface Remark {
  readonly message: string;
  readonly code?: string;
  /** The keys that bear on it, the likeliest first. Its line is that of the first which the pack gives. */
  readonly paths?: readonly Path[];
}

/** What a game can work out about its own content, beyond what playing it shows. */
export interface Examination {
  /** Why it can never be won, if that is certain. */
  readonly obstacle?: Remark | undefined;
  /** Whether it is certain that it can be won, though no bot may manage it. */
  readonly isWinnable?: boolean;
  readonly warnings?: readonly Remark[];
  readonly notes?: readonly string[];
}

export interface Progress {
  /** Whether a bot has won already, so that there is no obstacle to look for. */
  readonly hasBeenWon: boolean;
  /** Once it is, a search must stop and say so. */
  isLate(): boolean;
}
