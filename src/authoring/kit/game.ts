import { refuseIfAbstract } from '../../engine/abstract.js';
import type { Luck } from '../../engine/dice.js';
import type { Choice, Frame, Hint, ScorePart, View } from '../../engine/frame.js';
import type { Line } from '../../engine/line.js';
import { type Span, TONES, type Tone, toned as unchecked } from '../../engine/line.js';
import { listed, quoted } from '../../engine/words.js';

/** A row of the menu, and what taking it does. */
export interface Action extends Omit<Choice, 'unavailable'> {
  /** Why it can't be taken now, or undefined if it can. */
  readonly unavailable?: string | undefined;
  /** The only place where a game may change, roll dice or speak. */
  take(): void;
}

export interface Ending {
  readonly status: 'won' | 'lost';
  /** A few words, such as "beaten by the Ghoul". */
  readonly cause: string;
  /** If given, they add up to the score. */
  readonly scoreParts?: readonly ScorePart[];
}

/** What a Game is made from. A subclass with a constructor of its own hands it on to `super`. */
export interface Start<State> {
  readonly state: State;
  readonly playerName: string;
  readonly luck: Luck;
  say(text: string): void;
}

/**
 * One game in play. It is always built from a `State` of plain data: a new game from what `setUp` gave,
 * and a resumed one from what `save` gave. Turns, the screen, files and bots are all done for it.
 * A TurnBasedGame drives it and is not its parent, so the engine can change without breaking users' games.
 */
export abstract class Game<State = unknown> {
  /** What it was built from, as a copy of its own. */
  protected state: State;
  protected readonly playerName: string;
  /** The seed's dice, which an action may roll. */
  protected readonly luck: Luck;
  readonly #start: Start<State>;

  constructor(start: Start<State>) {
    refuseIfAbstract(new.target === Game, 'Game');
    this.state = start.state;
    this.playerName = start.playerName;
    this.luck = start.luck;
    this.#start = start;
  }

  /** The menu now, in order. It is asked only while the game goes on. */
  abstract actions(): readonly Action[];

  /** What the player sees. `reveal` is true under `--test`. */
  abstract draw(reveal: boolean): readonly Line[];

  /** A whole number. */
  abstract score(): number;

  /** Undefined while the game goes on. */
  abstract ending(): Ending | undefined;

  /** Everything that play can change, as plain data. A game that keeps some of it outside `state` adds that here. */
  save(): State {
    return this.state;
  }

  /** What the player sees, as plain data for hints and bots. It becomes part of each Frame's `view`. */
  view(_reveal: boolean): object {
    return {};
  }

  /** Names the kind of prompt, such as `battle`, for hints and bots. */
  phase(): string {
    return 'play';
  }

  /** Tells the player what an action has done. */
  protected say(text: string): void {
    this.#start.say(text);
  }
}

/** What a game's module exports: all that is known of the game before one is played. */
export interface GameDesign<State = unknown, G extends Game<State> = Game<State>> {
  /** Saves and scores are kept under it, so a new title makes a new game. */
  readonly title: string;
  /** One line, which stays on the screen. */
  readonly goal: string;
  /** A paragraph an entry. They open the game, and are its help. */
  readonly rules?: readonly string[];
  /** Your subclass of Game. */
  readonly game: new (
    start: Start<State>,
  ) => G;
  /** The state of a new game. */
  setUp(luck: Luck): State;
  /** The best choice and why, from what the player can see. The `best` bot plays by it. */
  hint?(frame: Frame<View & ReturnType<G['view']>>): Hint;
}

/** Gives back `design`, with its parts checked against one another by TypeScript and your editor. */
export function defineGame<State, G extends Game<State>>(design: GameDesign<State, G>): GameDesign<State, G> {
  return design;
}

/** A coloured piece of a line. A wrong tone is refused here, where the line of the game's code is known. */
export function toned(tone: Tone, text: string): Span {
  if (!TONES.includes(tone))
    throw new RangeError(
      `${quoted(String(tone))} is not a tone. toned(tone, text) takes ${listed(TONES, 'or')}`,
    );
  if (typeof text !== 'string')
    throw new TypeError(
      `toned(tone, text) needs text, and was given ${text}. String(...) makes text of a number`,
    );
  return unchecked(tone, text);
}
