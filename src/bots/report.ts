/** A 95% confidence interval. */
export type Interval = readonly [low: number, high: number];

/** The games whose score or length lay from `from` to `to`, both included. */
export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly games: number;
}

export interface Loss {
  readonly cause: string;
  readonly games: number;
  /** The first game lost this way. */
  readonly seed: string;
}

export interface Extreme {
  readonly score: number;
  /** The first game with this score. */
  readonly seed: string;
}

/** What a simulation found. Unfinished games count in every figure, as they stood when cut off. */
export interface Report {
  readonly format: 1;
  readonly mode: string;
  readonly bot: string;
  /** The run's seed, from which each game's own is made. */
  readonly seed: string;
  /** The game's own options that were given, such as `board`. */
  readonly options: Readonly<Record<string, string>>;
  /** A game still going after this many turns is unfinished. */
  readonly turnLimit: number;
  readonly games: number;
  readonly won: number;
  readonly lost: number;
  readonly unfinished: number;
  /** Choices made, in all the games together. */
  readonly moves: number;
  /** From 0 to 1. */
  readonly winRate: number;
  readonly winRateInterval: Interval;
  readonly meanScore: number;
  /** Null with fewer than two games. */
  readonly meanScoreInterval: Interval | null;
  readonly meanTurns: number;
  /** Null with no games. */
  readonly lowest: Extreme | null;
  readonly highest: Extreme | null;
  /** The commonest first. */
  readonly losses: readonly Loss[];
  readonly scoreHistogram: readonly Bin[];
  readonly turnHistogram: readonly Bin[];
}
