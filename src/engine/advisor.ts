import { chooseAtRandom, findChoice } from './choices.js';
import type { Frame, Hint } from './frame.js';
import { isDirection } from './grid.js';
import { emptyReview, type Review, type Step } from './review.js';

/** A choice, with its reason left unwritten until a hint asks for it. */
export interface Advice {
  readonly choice: string;
  reason(): string;
  /** The work of any long search behind it, in steps on foot. It must depend only on the Frame. */
  readonly searchWork?: number;
}

export interface NamedBot<F extends Frame = Frame> {
  readonly name: string;
  choose(frame: F, random: () => number): string;
}

/** Measures play exactly against the best, in points of expected final score. */
export interface Yardstick<F extends Frame = Frame> {
  /** False if this game could not be solved, so that the other figures are estimates. */
  isExact(frame: F): boolean;
  /** What best play scores on average in the game that has this opening, before any die is rolled. */
  expectedScore(opening: F): number;
  /** What best play from here adds to the score on average. */
  pointsToCome(frame: F): number;
  /** How far an available choice falls short of the best one. */
  costOf(choice: string, frame: F): number;
}

/** Knows how a game is played well, from its Frames alone. A game with no advisor of its own gets this one. */
export class Advisor<F extends Frame = Frame> {
  /** The one line of reasoning behind both the hint and the `best` bot. Asked only while the game goes on. */
  advise(frame: F): Advice {
    return {
      choice: chooseAtRandom(frame, () => 0),
      reason: () => 'This game has no advice to give, so this is only its first choice.',
    };
  }

  hint(frame: F): Hint {
    const { choice, reason } = this.advise(frame);
    return { choice, reason: reason() };
  }

  bots(): readonly NamedBot<F>[] {
    const best = { name: 'best', choose: (frame: F) => this.advise(frame).choice };
    return [best, ...this.lesserBots(), { name: 'random', choose: this.chooseAtRandom.bind(this) }];
  }

  /** For a name that the program itself gives, such as `best`. */
  botNamed(name: string): NamedBot<F> {
    const bot = this.bots().find((each) => each.name === name);
    if (!bot) throw new RangeError(`There is no bot called ${name}.`);
    return bot;
  }

  /** For a solved game. Others are reviewed by playouts. `steps` are a game's turns in order, perhaps unfinished. */
  review(_steps: readonly Step<F>[]): Review {
    return emptyReview('points', 'This game has no review.');
  }

  /**
   * A quick guess at the points of win chance that `choice` gives up, compared with the advice. It is never
   * shown: the review only uses it to pick which choices are worth playing out.
   */
  guessCost(_frame: F, _choice: string): number {
    return 1;
  }

  /** How a review begins a sentence about this moment, such as "Against Skeletor". */
  describePosition(_frame: F): string | undefined {
    return undefined;
  }

  /** What a review calls a choice, as in "Bristle wins 73% of games from here". */
  describeChoice(frame: F, choice: string): string {
    return isDirection(choice) ? `Walking ${choice}` : (findChoice(frame, choice)?.label ?? choice);
  }

  /** Whether the choice gives up a win that is already earned, to play on. A review does not call that a mistake. */
  stakesWin(_frame: F, _choice: string): boolean {
    return false;
  }

  /** Only a game that is solved has one. Bots can then be ranked with the luck taken out. */
  yardstick(): Yardstick<F> | undefined {
    return undefined;
  }

  /** Names this moment, such as "your talk with the mapmaker", if a loser may go back to it. */
  safeMoment(_frame: F): string | undefined {
    return undefined;
  }

  /** How the `random` bot chooses. */
  protected chooseAtRandom(frame: F, random: () => number): string {
    return chooseAtRandom(frame, random);
  }

  /** Any that the game has between `best` and `random`. */
  protected lesserBots(): readonly NamedBot<F>[] {
    return [];
  }
}
