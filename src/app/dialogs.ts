import type { Choice } from '../engine/frame.js';
import type { WalkingKeys } from './walking-keys.js';

/** A question outside any game, such as which game to play. */
export interface Menu {
  readonly title: string;
  readonly rows: readonly Choice[];
  /** Something to tell the player first, such as why their last pick failed. */
  readonly notice?: string | undefined;
}

/** The ways to talk with a person between games, on the screen or in lines. */
export interface Dialogs {
  /** Only where single keys are read. A change takes effect at once. */
  readonly keyboard?: { walkingKeys: WalkingKeys };
  /** The id of a row, or undefined if the player backed out. */
  pick(menu: Menu): Promise<string | undefined>;
  read(title: string, lines: readonly string[]): Promise<void>;
  /** Undefined if the player backed out. */
  askText(question: string): Promise<string | undefined>;
}
