export type Status = 'playing' | 'won' | 'lost';

/** Something the player may do now, or can see that they can't. */
export interface Choice {
  readonly id: string;
  readonly label: string;
  /** One lower-case character that takes the choice. */
  readonly hotkey?: string;
  /** Other names that a typed line may use. */
  readonly aliases?: readonly string[];
  /** What it would cost or change, in a few words. */
  readonly detail?: string;
  /** The chance that a gamble comes off, from 0 to 1. */
  readonly chance?: number;
  /** Why it can't be taken now. */
  readonly unavailable?: string;
}

/** Something that happened, as data and as a sentence. */
export interface GameEvent {
  readonly type: string;
  readonly text: string;
}

/** What the player can see of the world. Each game adds its own fields. */
export interface View {
  readonly score: number;
}

export interface ScorePart {
  readonly label: string;
  readonly points: number;
}

export function totalOf(parts: readonly ScorePart[]): number {
  return parts.reduce((total, { points }) => total + points, 0);
}

/** How a finished game ended. */
export interface Outcome {
  /** A few words that many games share, such as "beaten by Skeletor". */
  readonly cause: string;
  /** These add up to the score. */
  readonly scoreParts: readonly ScorePart[];
}

/**
 * All that a player may see and choose at one moment, as plain data. Screens, bots, hints and
 * replays work from Frames alone. A Frame holds no seed, so none of them can foresee a die.
 * It never changes, so the next Frame may share its lists, and a list that is the same object is unchanged.
 */
export interface Frame<V extends View = View, E extends GameEvent = GameEvent, P extends string = string> {
  /** The game's id, such as `dungeon`. */
  readonly mode: string;
  /** How many choices have been accepted. */
  readonly turn: number;
  readonly status: Status;
  /** Which kind of prompt this is, such as `battle`. */
  readonly phase: P | 'over';
  /** What the last choice caused, in order. */
  readonly events: readonly E[];
  readonly view: V;
  readonly choices: readonly Choice[];
  /** Present once the game is over. */
  readonly outcome?: Outcome;
  /** In the first Frame of a game that a user's bot is shown: what to pass to `imagineGame` and `builtInBot`. */
  readonly options?: BotOptions;
  /** With `--text`: the turn in prose, as a screen reader is given it. */
  readonly text?: string;
  /** With `--text`, in a game's first Frame: the rules, a paragraph an entry. */
  readonly help?: readonly string[];
}

/** How a game was set up, but for its seed. */
export interface BotOptions {
  readonly rules: 'classic' | 'deep';
  readonly difficulty?: number;
  readonly pack?: object;
  readonly board?: string;
  readonly setting?: string;
}

export type EventOf<F extends Frame> = F['events'][number];

/** Picks the id of a choice. `random` gives numbers from 0 up to 1, and never moves the game's own dice. */
export type Bot<F extends Frame = Frame> = (frame: F, random: () => number) => string;

export interface Hint {
  /** The id of the best choice. */
  readonly choice: string;
  readonly reason: string;
}
