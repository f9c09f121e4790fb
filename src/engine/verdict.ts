/** One thing that `check` found. */
export interface Finding {
  readonly message: string;
  /** Counted from 1. */
  readonly line?: number;
  /** For programs, such as `open-gate`. */
  readonly code?: string;
}

/** What `check` makes of a pack or a game. */
export interface Verdict {
  /** Any of these makes it invalid. */
  readonly problems: readonly Finding[];
  readonly warnings: readonly Finding[];
  /** What else was found out, a line each. */
  readonly notes: readonly string[];
}
