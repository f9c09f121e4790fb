import type { Rival } from '../../engine/rival.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Options } from '../../engine/settings.js';

/** What a player has asked for. A replay fills in whatever they have left open. */
export interface Challenge {
  /** As it was typed: a BOT, or the path of a replay. */
  readonly rival: string;
  readonly mode: string;
  readonly options: Options;
  readonly seed: string | undefined;
}

export interface RaceTerms {
  readonly ruleset: Ruleset;
  /** The player's. */
  readonly seed: string;
  readonly rival: Rival;
}

export interface OfferedReplay {
  readonly path: string;
  readonly name: string;
  readonly summary: string;
}

/** Finds rivals among bots and replays. A refusal is an InputError. */
export interface RivalFinder {
  isReplay(rival: string): boolean;
  /** A few in the data folder that can be raced: the top score under each rules, and then the latest. */
  replaysOf(mode: string): Promise<readonly OfferedReplay[]>;
  arrange(challenge: Challenge): Promise<RaceTerms>;
}
