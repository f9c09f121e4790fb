import type { Options } from '../../engine/settings.js';
import type { Housing } from '../processes/housing.js';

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
  readonly housing: Housing;
  /** Whether to work out what decisions cost, where the game can say. */
  readonly weighsDecisions?: boolean;
  readonly keepsChoices?: boolean;
}
