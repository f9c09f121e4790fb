import type { Bot, Frame, Hint } from '../engine/frame.js';
import type { Frames } from './frames.js';

/** A game's id. Any other text is checked when it is used, so an id may come from a variable. */
export type ModeId = keyof Frames | (string & Record<never, never>);

/** The Frame of a game, by its id. */
export type FrameOf<M extends ModeId> = M extends keyof Frames ? Extract<Frames[M], Frame> : Frame;

/** A whole game as plain JSON data, hidden squares included. Its other fields are the game's own. */
export interface Snapshot<M extends ModeId = ModeId> {
  readonly format: 1;
  readonly mode: M;
}

/** A game in progress. All that it returns is a copy, which is yours to keep or change. */
export interface Game<M extends ModeId = ModeId> {
  readonly seed: string;
  /** What the player may see and choose now. */
  frame(): FrameOf<M>;
  /** Takes a choice by its id and gives the next Frame, or throws a RejectedChoice and changes nothing. */
  play(choice: string): FrameOf<M>;
  /** The choice that the `best` bot would take, and why. Throws a RejectedChoice once the game is over. */
  hint(): Hint;
  snapshot(): Snapshot<M>;
}

/** As the command's flags of the same names. */
interface CommonOptions {
  /** A new one is made up if this is left out. A number stands for its text. */
  readonly seed?: string | number | undefined;
  /** Monster Run only. */
  readonly board?: string | undefined;
  /** Hero Quest only. */
  readonly setting?: string | undefined;
}

export interface GameOptions extends CommonOptions {
  readonly name?: string | undefined;
}

export interface SimulationOptions<M extends ModeId = ModeId> extends CommonOptions {
  /** A function, or the name of a built-in bot. The default is `best`. */
  readonly bot?: Bot<FrameOf<M>> | string | undefined;
  /** The default is 1,000. */
  readonly games?: number | undefined;
}
