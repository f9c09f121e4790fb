import type { Luck } from '../../engine/dice.js';
import type { Frame, Hint, View } from '../../engine/frame.js';
import type { Game, Start } from './game.js';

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
