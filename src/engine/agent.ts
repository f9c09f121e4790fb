import type { Frame } from './frame.js';

/** The id of an available choice, or undefined to stop playing. */
export type Answer = string | undefined;

/** Whoever is playing: a person at a keyboard, a script on a pipe, or a bot. */
export interface Agent {
  choose(frame: Frame): Answer | Promise<Answer>;
}

/** A game, or something that stands for one. */
export interface Playable {
  frame(): Frame;
  play(choice: string): void;
}

/** The one loop that people, scripts and bots play through. */
export class GameLoop {
  private latest: Frame;
  private isStopped = false;

  constructor(
    private readonly game: Playable,
    private readonly agent: Agent,
  ) {
    this.latest = game.frame();
  }

  get frame(): Frame {
    return this.latest;
  }

  /** Plays until the game is over or the agent stops. */
  async run(): Promise<void> {
    for (let waiting = this.runUntilWaiting(); waiting; waiting = this.runUntilWaiting()) await waiting;
  }

  /**
   * Plays for as long as the agent answers at once, which for a bot is the whole game. If it has to
   * be waited for, gives the promise of that one turn.
   */
  runUntilWaiting(): Promise<void> | undefined {
    while (!this.isStopped && this.latest.status === 'playing') {
      const answer = this.agent.choose(this.latest);
      if (typeof answer === 'object') return answer.then((choice) => this.take(choice));
      this.take(answer);
    }
    return undefined;
  }

  private take(choice: Answer): void {
    this.isStopped = choice === undefined;
    if (choice === undefined) return;
    this.game.play(choice);
    this.latest = this.game.frame();
  }
}
