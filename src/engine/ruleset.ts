import type { GenericSchema } from 'valibot';
import type { Review, Step } from './advisor.js';
import type { Luck } from './dice.js';
import type { Frame, Hint } from './frame.js';
import type { Game } from './game.js';
import type { Presenter } from './presenter.js';
import type { Settings } from './snapshot.js';

/** A flag of one game, such as `--board`. */
export interface ModeOption {
  readonly name: string;
  readonly valueName: string;
  readonly description: string;
  /** When there are only a few, the title menu offers them. The first is the default. */
  readonly values?: readonly { readonly id: string; readonly summary: string }[];
  /** Whether giving it makes scores incomparable with the usual game's. */
  readonly ranksApart: boolean;
  /** Gives the value in its one canonical spelling, or throws an InputError. */
  parse(text: string): string;
}

/** Everything that the rest of the program knows about one kind of game. */
export interface Mode<F extends Frame = Frame> {
  readonly id: string;
  readonly title: string;
  /** One line for menus and `--help`. */
  readonly summary: string;
  readonly options: readonly ModeOption[];
  readonly presenter: Presenter<F>;
  /** Checks a Frame read from a replay. */
  readonly frameSchema: GenericSchema<unknown, F>;
  /** `best` and any others. Every game also has `random`, without listing it. */
  readonly bots: readonly NamedBot<F>[];

  start(settings: Settings, luck?: Luck): Game<F>;
  /** Throws an InputError if `snapshot` is not a sound snapshot of this game. */
  restore(snapshot: unknown, luck?: Luck): Game<F>;
  /** Asked only while the game goes on. */
  hint(frame: F): Hint;
  /** `steps` are the game's turns in order, from the first; it may be unfinished. */
  review(steps: readonly Step<F>[]): Review;
  /** Names this moment, such as "your talk with the mapmaker", if a loser may go back to it. */
  safeMoment?(frame: F): string | undefined;
}

export interface NamedBot<F extends Frame = Frame> {
  readonly name: string;
  choose(frame: F, random: () => number): string;
}
