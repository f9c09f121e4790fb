import type { EventOf, Frame } from './frame.js';
import type { Step } from './review.js';

/** All that a score says of a game. */
export interface ScoreFacts {
  readonly won: boolean;
  readonly score: number;
  readonly turns: number;
  readonly difficulty: number;
}

/** A game from its first Frame to its latest. */
export interface Playthrough<F extends Frame = Frame> {
  readonly opening: F;
  readonly steps: readonly Step<F>[];
  readonly latest: F;
  readonly won: boolean;
  /** The turns that had an event of this type. */
  stepsWith(type: EventOf<F>['type']): Step<F>[];
}

/** Something to aim at in one game. Either test is enough to earn it. */
export interface Feat<F extends Frame = Frame> {
  readonly id: string;
  readonly name: string;
  readonly asks: string;
  isProvedBy?(result: ScoreFacts): boolean;
  isEarnedIn?(game: Playthrough<F>): boolean;
}

/** One of a story's endings. A game's rule sets share those with the same id. */
export interface StoryEnding {
  readonly id: string;
  readonly name: string;
  readonly setting: string;
}

/** A page of the bestiary. A game's rule sets share those with the same id. */
export interface Species {
  readonly id: string;
  readonly name: string;
  /** What each setting calls it. */
  readonly names?: readonly { readonly setting: string; readonly name: string }[];
  /** Only what meeting it would show. */
  readonly facts: string;
  /** It is won over, where a foe is beaten. */
  readonly isFriendly?: boolean;
  isBeatenIn?(result: ScoreFacts): boolean;
}

/** What a game came across, by id. A species is listed once for each time. */
export interface Findings {
  readonly met: readonly string[];
  readonly beaten: readonly string[];
  readonly setting?: string;
  readonly ending?: string | undefined;
}

/** What there is to be found. */
export interface Collection {
  readonly endings: readonly StoryEnding[];
  readonly bestiary: readonly Species[];
}

/** What a rule set adds to the player's records. It reads Frames alone, so it can't change play. */
export interface Chronicle<F extends Frame = Frame> extends Collection {
  readonly feats: readonly Feat<F>[];
  findingsOf(game: Playthrough<F>): Findings;
}
