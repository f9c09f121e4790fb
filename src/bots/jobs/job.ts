import type { Options } from '../../engine/settings.js';
import type { PlayedGame } from '../match.js';
import type { BotSettings } from '../processes/bot-process.js';

/** Which games a run is of, and who plays them. It is plain data, so that a thread can be given it. */
export interface Plan {
  /** As it was typed: a game's id, or the path of its module. */
  readonly mode: string;
  readonly options: Options;
  /** Each a built-in bot's name, a path or `exec:COMMAND`. */
  readonly bots: readonly string[];
  readonly seed: string;
  readonly games: number;
  /** The games are dealt round this many jobs. */
  readonly jobs: number;
  readonly botSettings: BotSettings;
  /** Whether to work out what decisions cost, where the game can say. */
  readonly weighsDecisions?: boolean;
  readonly keepsChoices?: boolean;
  /** Whether users' bots are given prose, and may answer in words. */
  readonly text?: boolean | undefined;
}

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
