import type { Choice } from '../engine/frame.js';
import type { PastGame } from './history.js';
import type { WalkingKeys } from './walking-keys.js';

/** A question outside any game, such as which game to play. */
export interface Menu {
  readonly title: string;
  readonly rows: readonly Choice[];
  /** The names of the columns, where the rows' labels are lines of a table. */
  readonly heading?: string;
  /** The id of the row that the pointer starts on, if not the first. */
  readonly start?: string | undefined;
  /** Something to tell the player first, such as why their last pick failed. */
  readonly notice?: string | undefined;
  /** Its own help, in place of what any menu says. */
  readonly help?: readonly string[];
}

/** The ways to talk with a person between games, on the screen or in lines. */
export interface Dialogs {
  /** Only where single keys are read. A change takes effect at once. */
  readonly keyboard?: { walkingKeys: WalkingKeys };
  /** What any menu says when help is asked for, before it says how it is worked. */
  help: readonly string[];
  /** The id of a row, or undefined if the player backed out. */
  pick(menu: Menu): Promise<string | undefined>;
  read(title: string, lines: readonly string[]): Promise<void>;
  /** Says at once why the player must wait. It stays until the next thing is shown. */
  explainWait(why: string): void;
  /** Plays a game back, until the player has seen enough. */
  watch(game: PastGame): Promise<void>;
  /** Undefined if the player backed out. */
  askText(question: string): Promise<string | undefined>;
}
