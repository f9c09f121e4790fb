import type { SavedGame } from '../../engine/game.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Moment } from './moment.js';

export interface Subject {
  readonly ruleset: Ruleset;
  /** Changes whatever the player can't see. `none` says that nothing is hidden, and undefined that we don't know. */
  readonly secrets?: ((snapshot: SavedGame) => unknown) | 'none' | undefined;
}

/** Something that every game must do, whatever its rules. */
export interface Rule {
  readonly code: string;
  /** How many games are enough for it, where time is short. */
  readonly games: number;
  /** Whether it must hear of every turn, even where time is short. */
  readonly missesNoTurn?: boolean;
  /** In how many of those games every turn is worth a look. */
  readonly closeGames?: number;
  /** What usually breaks it and how to mend that, for a beginner. */
  readonly advice: string;
  /** Whether a game that breaks it still plays properly. */
  readonly isWarning?: boolean;
  /** Whether it sets one game beside another, which tells nothing unless the same choices give the same game. */
  readonly compares?: boolean;
  /** Gives what looks at each moment of one game in turn, and says what is wrong with it, if anything is. */
  watch(subject: Subject): (moment: Moment, isWorthALook: boolean) => string | undefined;
}
