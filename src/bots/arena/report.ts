import type { BotFault } from '../fault.js';
import type { Interval } from '../report.js';

export interface ForfeitReport {
  /** Counted from 1. */
  readonly game: number;
  readonly seed: string;
  readonly turn: number;
  readonly kind: BotFault['kind'];
  readonly message: string;
  /** In the bot's own code, such as `ada.py:12`. */
  readonly place: string | null;
  /** Shows that game again. */
  readonly command: string;
}

/** An interval is of the games that the bot played. That of a mean is null with fewer than two. */
export interface BotReport {
  /** From 1. Bots that are exactly level, in forfeits too, share one. */
  readonly rank: number;
  readonly bot: string;
  readonly won: number;
  readonly lost: number;
  readonly unfinished: number;
  readonly forfeited: number;
  readonly winRate: number;
  readonly winRateInterval: Interval;
  readonly meanScore: number;
  readonly meanScoreInterval: Interval | null;
  readonly meanDecisionCost?: number;
  readonly meanDecisionCostInterval?: Interval | null;
  readonly moves: number;
  /** The last game that it played, if it was retired. */
  readonly retiredAfter: number | null;
  /** Whether it called `builtInBot` or `hint` from the library. */
  readonly usesBuiltIn: boolean;
  /** The other bots that made the same choices in every game. */
  readonly sameAs: readonly string[];
  /** The first of them, but none from after its retirement. */
  readonly forfeits: readonly ForfeitReport[];
}

/** `a` ranks above `b`, and each difference is a's less b's, in the games that both played. */
export interface PairReport {
  readonly a: string;
  readonly b: string;
  readonly meanDifference: number;
  readonly interval: Interval | null;
  readonly meanCostDifference?: number;
  readonly costInterval?: Interval | null;
  /** For the difference in what the bots are ranked by, allowing for the number of pairs. */
  readonly p: number;
  readonly real: boolean;
}

export interface ArenaReport {
  readonly format: 1;
  readonly mode: string;
  readonly seed: string;
  readonly options: Readonly<Record<string, string>>;
  /** Played by each bot. */
  readonly games: number;
  readonly rankedBy: 'meanDecisionCost' | 'meanScore';
  /** Whether fewer forfeits rank higher whatever the scores, as they do in a user's game. */
  readonly forfeitsFirst: boolean;
  /** The most that one game's result counts for in `p`. It is null in a user's game. */
  readonly limit: number | null;
  readonly bots: readonly BotReport[];
  /** The first bot with each of those below it, then the second, and so on. */
  readonly pairs: readonly PairReport[];
}
