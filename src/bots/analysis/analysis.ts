import type { Advisor } from '../../engine/advisor.js';
import type { Step } from '../../engine/review.js';
import { type Playout, Playouts, type Purpose } from './playouts.js';
import { type Candidate, type Position, Timeline } from './timeline.js';
import type { ReviewedGame } from './visible-steps.js';

/** The shares of the budget by which the rough curve, the opening's playouts and the search for mistakes must end. */
const ROUGH_CURVE_ENDS = 0.04;
const OPENING_ENDS = 0.2;
const SEARCH_ENDS = 0.85;

/** Luck is measured from the opening chance, so it gets this many playouts even where they are slow. */
const GAMES_FOR_THE_OPENING = 16;

/** The model is brought up to date, and progress is reported, about this many times. */
const BATCHES = 120;

/** More playouts than these would add little to a point of the curve, or to a mistake's figures. */
const MOST_FOR_A_POINT = 60;
const MOST_FOR_A_MISTAKE = 100;

/** A candidate is dropped below the first risk of a large fall, and fresh evidence is gathered above the second. */
const NEGLIGIBLE_RISK = 0.0003;
const LIKELY_RISK = 0.5;

const GAMES_FOR_A_GUESS = 4;
const RISK_PER_GUESSED_POINT = 0.002;

/** Making a clear mistake's figures more exact ranks with a candidate of this risk. */
const CLEAR_MISTAKE_PRIORITY = 0.03;

/** Spends a budget of playouts on one game: on its opening, where they are likeliest to show a mistake, and on the curve. */
export class Analysis {
  readonly advisor: Advisor;
  readonly timeline: Timeline;
  readonly playouts: Playouts;

  constructor(
    game: ReviewedGame,
    steps: readonly Step[],
    private readonly budget: number,
  ) {
    this.advisor = game.ruleset.advisor;
    this.timeline = new Timeline(this.advisor, steps);
    this.playouts = new Playouts(game);
  }

  /** The costliest first. */
  get mistakes(): Candidate[] {
    return this.timeline.candidates
      .filter(({ evidence }) => evidence.isClear)
      .sort((a, b) => b.evidence.cost - a.evidence.cost);
  }

  /** The positions that the curve shows: the regular ones, and those on either side of each mistake. */
  get curve(): Position[] {
    const turns = this.mistakes.flatMap(({ step }) => [step.before.turn, step.after.turn]);
    return this.timeline.positions.filter(
      ({ frame, isOnCurve, isPlayable }) => isPlayable && (isOnCurve || turns.includes(frame.turn)),
    );
  }

  /** Yields the share of the budget that is spent, whenever there is more to report. */
  *run(): Generator<number> {
    yield* this.spendUntil(ROUGH_CURVE_ENDS, () => this.refineCurve());
    yield* this.spendUntil(OPENING_ENDS, () => this.refineOpening());
    yield* this.spendUntil(SEARCH_ENDS, () => this.testCandidate());
    yield* this.spendUntil(1, () => this.refineCurve());
  }

  /** `task` does one imagined game's work, and says whether there was any to do. */
  private *spendUntil(share: number, task: () => boolean): Generator<number> {
    const { playouts, budget } = this;
    for (let hasMore = true; hasMore && playouts.work < share * budget; ) {
      const batchEnd = playouts.work + budget / BATCHES;
      while (hasMore && playouts.work < batchEnd) hasMore = task();
      this.timeline.model.update();
      yield Math.min(1, playouts.work / budget);
    }
  }

  private refineOpening(): boolean {
    const [opening] = this.curve;
    if (!opening || opening.estimate.games >= GAMES_FOR_THE_OPENING) return false;
    this.refine(opening);
    return true;
  }

  private refineCurve(): boolean {
    const unfinished = this.curve.filter(({ estimate }) => estimate.games < MOST_FOR_A_POINT);
    // The first point counts three times, since it has no earlier one to share with.
    const [first] = this.timeline.positions;
    const position = highest(unfinished, (each) => -each.estimate.games / (each === first ? 3 : 1));
    if (!position) return false;
    this.refine(position);
    return true;
  }

  private refine(position: Position): void {
    const { frame, estimate } = position;
    const [playout] = this.play(position, [this.advisor.advise(frame).choice], 'curve', estimate.games);
    if (playout) estimate.record(playout.isWon);
  }

  private testCandidate(): boolean {
    const open = this.timeline.candidates.filter((candidate) => priorityOf(candidate) > NEGLIGIBLE_RISK);
    const candidate = highest(open, (each) => priorityOf(each) / this.workOfPlayoutFrom(each.position));
    if (!candidate) return false;
    const { position, step, better, afterChoice, evidence } = candidate;
    // The games that made it look like a mistake would flatter it, so its figures come from later ones only.
    const isEvidence =
      evidence.games > 0 || (afterChoice.games > 1 && afterChoice.riskOfLargeFall > LIKELY_RISK);
    const choices = [step.choice, better];
    const [made, advised] = isEvidence
      ? this.play(position, choices, 'evidence', evidence.games)
      : this.play(position, choices, 'search', afterChoice.games);
    if (!made || !advised) return true;
    afterChoice.record(made.isWon);
    position.estimate.record(advised.isWon);
    if (isEvidence) evidence.add(made, advised);
    return true;
  }

  private play(position: Position, choices: readonly string[], purpose: Purpose, number: number): Playout[] {
    const { work } = this.playouts;
    const results = this.playouts.play(position.frame, choices, purpose, number);
    position.work += this.playouts.work - work;
    position.playouts += results.length;
    position.isPlayable = results.length > 0;
    return results;
  }

  /** Judged by the latest position so far that has been played out. */
  private workOfPlayoutFrom({ frame }: Position): number {
    const known = this.timeline.positions.findLast(
      (each) => each.playouts > 0 && each.frame.turn <= frame.turn,
    );
    return known ? known.work / known.playouts : 1;
  }
}

/** How much is to be gained by playing a candidate out once more, from 0 to 1. */
function priorityOf({ position, afterChoice, evidence, guess }: Candidate): number {
  if (!position.isPlayable || evidence.games >= MOST_FOR_A_MISTAKE) return 0;
  if (evidence.isClear) return CLEAR_MISTAKE_PRIORITY;
  // A large mistake that luck undid leaves no mark on the curve, so the guess earns the first few games.
  const byGuess = afterChoice.games < GAMES_FOR_A_GUESS ? guess * RISK_PER_GUESSED_POINT : 0;
  // One that is still uncertain after many games is small, if it is a mistake at all.
  return byGuess + afterChoice.riskOfLargeFall / (1 + afterChoice.games / 20);
}

/** The first of equals wins. */
function highest<T>(items: readonly T[], scoreOf: (item: T) => number): T | undefined {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(Math.max(...scores))];
}
