import type { PlayedGame } from '../match.js';

/** One seed's game as each bot played it, in the plan's order of bots. */
export type Round = readonly PlayedGame[];

/** Plays one share of a plan's games, in order, with a copy of each bot to itself. */
export interface Job {
  /** Its next few rounds. It gives none once it has played them all, or has been stopped. */
  nextRounds(): Promise<Round[]>;
  /** The bot at this place in the plan need play no more. */
  retire(bot: number): void;
  /** Gives up the round under way. Those that are finished can still be asked for. */
  stop(): void;
  /** Resolves once every process that it started is gone. */
  close(): Promise<void>;
}

/** Hears of each round in order, however many jobs play them, so the figures can't depend on that. */
export interface Scorekeeper {
  record(round: Round, retire: Job['retire']): void;
}
