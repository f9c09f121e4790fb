import type { Bot, Frame, Hint } from '../../engine/frame.js';
import type { DeclaredOptions } from './declared-options.js';
import type { DeepFrames, Frames } from './frames.js';

/** A game's id. Any other text is checked when it is used, so an id may come from a variable. */
export type ModeId = keyof Frames | (string & Record<never, never>);

interface FramesByRules {
  classic: Frames;
  deep: DeepFrames;
}

export type RulesId = keyof FramesByRules;

/** The Frame of a game, by its id and its rules. */
export type FrameOf<M extends ModeId, R extends RulesId = 'classic'> = R extends unknown
  ? M extends keyof FramesByRules[R]
    ? Extract<FramesByRules[R][M], Frame>
    : Frame
  : never;

/** A whole game as plain JSON data, hidden squares included. Its other fields are the game's own. */
export interface Snapshot<M extends ModeId = ModeId, R extends RulesId = 'classic'> {
  readonly format: { classic: 1; deep: 2 }[R];
  readonly mode: M;
}

/** A game in progress. All that it returns is a copy, which is yours to keep or change. */
export interface Game<M extends ModeId = ModeId, R extends RulesId = 'classic'> {
  readonly seed: string;
  /** What the player may see and choose now. */
  frame(): FrameOf<M, R>;
  /** Takes a choice by its id and gives the next Frame, or throws a RejectedChoice and changes nothing. */
  play(choice: string): FrameOf<M, R>;
  /** The choice that the `best` bot would take, and why. Throws a RejectedChoice once the game is over. */
  hint(): Hint;
  snapshot(): Snapshot<M, R>;
}

/** As the command's flags of the same names. */
interface CommonOptions<R extends RulesId> extends DeclaredOptions {
  readonly rules?: R | undefined;
  /** The parsed content of a pack's file. A snapshot of its game holds it, and has the `format` 2. */
  readonly pack?: object | undefined;
  /** A new one is made up if this is left out. A number stands for its text. */
  readonly seed?: string | number | undefined;
}

export interface GameOptions<R extends RulesId = 'classic'> extends CommonOptions<R> {
  readonly name?: string | undefined;
}

export interface SimulationOptions<M extends ModeId = ModeId, R extends RulesId = 'classic'>
  extends CommonOptions<R> {
  /** A function, or the name of a built-in bot. The default is `best`. */
  readonly bot?: Bot<FrameOf<M, R>> | string | undefined;
  /** The default is 1,000. */
  readonly games?: number | undefined;
}
