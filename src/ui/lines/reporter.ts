import type { Frame, Hint } from '../../engine/frame.js';
import type { Line } from '../../engine/line.js';
import type { Shortcut } from '../../engine/presenter.js';
import type { RivalWatch } from '../../engine/rival.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Rejection } from './command.js';

/** What a Reporter knows of its game. */
export interface Subject extends Pick<Ruleset, 'title' | 'presenter'> {
  readonly rivalAt?: RivalWatch;
}

/** What practice adds to a turn: lines for a person, and fields for a program. */
export interface Question {
  readonly lines: readonly Line[];
  readonly fields: object;
}

/** Writes the game's side of a conversation held in lines: as text for people, or as JSON. */
export interface Reporter {
  /** The opening Frame, or the one that a choice has led to. */
  turn(frame: Frame, question?: Question): void;
  /** A turn in the middle of a run of choices, of which only the news is wanted. */
  passing(frame: Frame): void;
  /** Those that a line may ask for. */
  shortcuts(frame: Frame): readonly Shortcut[];
  /** Answers a line that took no turn. `fields` say the same to a program. */
  tell(frame: Frame, lines: readonly Line[], fields?: object): void;
  /** Answers a blank line that a person has typed. */
  promptAgain(frame: Frame): void;
  /** A command, as it was read. */
  heard(line: string): void;
  rejected(frame: Frame, rejection: Rejection): void;
  help(frame: Frame): void;
  look(frame: Frame): void;
  hint(frame: Frame, hint: Hint): void;
  quit(frame: Frame): void;
  /** What a finished game's score is made of. */
  score(frame: Frame): void;
  /** The end of the conversation. `epilogue` is for a person who has played by keyboard. */
  result(frame: Frame, epilogue: readonly string[]): void;
}
