import type { Agent } from '../engine/agent.js';
import type { Dialogs } from './dialogs.js';
import type { FinishedGame, Sequel } from './finished-game.js';
import type { Exercise } from './review/exercise.js';
import type { Saver } from './saver.js';
import type { Session } from './session.js';

/** An agent who is shown the game: a person at a keyboard, or a script on a pipe. */
export interface Player extends Agent {
  /** Shows how things stand once no more choices will be made, and says what to do next. */
  finish(finished: FinishedGame | undefined): Promise<Sequel>;
}

/** One way of meeting the player: the full screen, or lines. */
export interface Frontend {
  readonly dialogs: Dialogs;
  playerFor(session: Session, saver: Saver): Promise<Player>;
  /** Goes through a game's mistakes, until the last is done or the player leaves. */
  practise(exercises: readonly Exercise[]): Promise<void>;
  /** Lets go of the terminal, and says any last words about these games, of which the latest is last, and may be `finished`. */
  close(played: readonly Saver[], finished?: FinishedGame): Promise<void>;
}
