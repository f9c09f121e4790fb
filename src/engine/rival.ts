import type { Frame } from './frame.js';
import type { Step } from './review.js';

/** Another player's whole game under the same rules, as plain data. No code is run to play it again. */
export interface Rival {
  readonly name: string;
  readonly seed: string;
  readonly choices: readonly string[];
  /** Why its choices stop short of the end, if they do. */
  readonly excuse?: string | undefined;
}

export interface RaceResult {
  readonly winner: 'you' | 'rival' | 'neither';
  readonly text: string;
}

/** As much of a rival's game as the player may see at one turn of their own. */
export interface RivalStanding<F extends Frame = Frame> {
  readonly name: string;
  readonly frame: F;
  /** The turns that it took when it last had its go, which may be none. */
  readonly lastGo: readonly Step<F>[];
  /** Whether that go came after this very turn of the player's. */
  readonly isNews: boolean;
  /** `dice` if it must wait for the player to see a die, and `dropped-out` if it has no more choices. */
  readonly stoppedBy?: 'dice' | 'dropped-out' | undefined;
  /** Once the player's game is over. */
  readonly result?: RaceResult | undefined;
}

/** Gives the rival's standing beside one of the player's Frames. */
export type RivalWatch<F extends Frame = Frame> = (frame: Frame) => RivalStanding<F>;
