/** One way in which a game fails the conformance suite. */
export interface Fault {
  /** Which rule it breaks, such as `restored`. */
  readonly code: string;
  /** What went wrong, how to see it, and what usually fixes it. */
  readonly message: string;
  /** Whether the game plays properly all the same. */
  readonly isWarning: boolean;
  /** These give the game in which it was found. */
  readonly seed?: string;
  readonly choices?: readonly string[];
}
