import { frameBefore, type Judgement, judgeInSteps } from '../../bots/analysis/judge.js';
import { runToEnd } from '../../bots/analysis/review.js';
import { required } from '../../engine/errors.js';
import type { Frame } from '../../engine/frame.js';
import { once } from '../../engine/memo.js';
import type { Misstep, Review } from '../../engine/review.js';
import type { PastGame } from '../history.js';
import { freshSeed } from '../seeds.js';
import { Session } from '../session.js';

export type { Judgement };

/** One mistake of a past game, set as a question. Nothing here reads or writes a file. */
export class Exercise {
  /** The ids of the choice that was made, and of the one that should have been. */
  readonly choice: string;
  readonly better: string;
  /** It takes a replay of the game, so it waits until it is needed. */
  private readonly findFrame = once(() => frameBefore(this.game, this.misstep));
  private readonly judgements = new Map<string, Judgement>();

  /** It is the `number`th of `count`. */
  constructor(
    readonly game: PastGame,
    readonly misstep: Misstep,
    readonly number: number,
    readonly count: number,
  ) {
    this.choice = required(misstep.choice, 'choice');
    this.better = required(misstep.better, 'better choice');
  }

  /** In the order of the game, so that no position gives away what came of a later one. */
  static allIn(game: PastGame, { missteps }: Review): Exercise[] {
    return missteps
      .toSorted((a, b) => a.turn - b.turn)
      .map((misstep, index) => new Exercise(game, misstep, index + 1, missteps.length));
  }

  /** What the player saw when they made it. */
  get frame(): Frame {
    return this.findFrame();
  }

  /** The Frames that led up to it, for their messages. */
  get earlierFrames(): Frame[] {
    return this.game.steps.slice(0, this.frame.turn).map(({ before }) => before);
  }

  nameOf(choice: string): string {
    return this.game.ruleset.advisor.describeChoice(this.frame, choice);
  }

  /** Why the hint would make its choice here. */
  get hintReason(): string {
    return this.game.ruleset.advisor.hint(this.frame).reason;
  }

  /** Takes a few seconds in a long game, so it yields the share that is done after each playout. */
  *judge(choice: string): Generator<number, Judgement> {
    const judgement = this.judgements.get(choice) ?? (yield* judgeInSteps(this.game, this.misstep, choice));
    this.judgements.set(choice, judgement);
    return judgement;
  }

  /** How the better choice and the one made fare, a sentence each. The review has measured both already. */
  get figures(): string[] {
    return [this.better, this.choice].map((choice) => runToEnd(this.judge(choice)).text);
  }

  /** A game from this position, with fresh dice and with whatever was hidden dealt again. It has no files. */
  startSession(): Session {
    const { ruleset, settings } = this.game;
    const game = ruleset.imagine(this.frame, { seed: freshSeed(), name: settings.name });
    // It has no score for a hint to spoil, so the player need not be warned of one.
    return new Session(ruleset, game, { marks: ['hints'] });
  }
}
