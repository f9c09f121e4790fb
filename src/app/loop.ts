import type { Session } from './session.js';

/** Whoever is playing: a person at a keyboard, or a script on a pipe. */
export interface Player {
  /** Shows the game, and gives the id of an available choice, or undefined to stop playing. */
  choose(session: Session): Promise<string | undefined>;
  /** Shows how things stand once no more choices will be made. */
  finish(session: Session): Promise<void>;
}

/** The one loop that every game is played through. */
export async function play(session: Session, player: Player): Promise<void> {
  try {
    while (!session.isOver) {
      const choice = await player.choose(session);
      if (choice === undefined) break;
      session.play(choice);
    }
    await player.finish(session);
  } finally {
    session.close();
  }
}
