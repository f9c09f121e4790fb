import { refuseIfAbstract } from '../../engine/abstract.js';
import type { Luck } from '../../engine/dice.js';
import type { Choice, ScorePart } from '../../engine/frame.js';
import type { Line } from '../../engine/line.js';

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
