import { emptyReview, type Review } from '../../engine/review.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { Analysis } from './analysis.js';
import { reportOn, UNIT } from './report.js';
import { type ReviewedGame, visibleSteps } from './visible-steps.js';

/** The work that a review may do, in turns played and searches made. It is never time, so every machine gives the same review. */
export const DEFAULT_BUDGET = 150_000;

export interface Progress {
  /** From 0 to 1. It may jump to the end, when nothing is left that is worth playing out. */
  readonly done: number;
  /** What is known so far. It has only the curve and the mistakes, and both may still change. */
  readonly review: Review;
}

/** Whether its reviews take seconds. A solved game's is exact and instant, and a user's game has none. */
export function needsPlayouts(ruleset: Ruleset): boolean {
  return ruleset.canImagine && !ruleset.advisor.yardstick();
}

/** Reviews any game a little at a time, and returns the whole review. To cancel it, stop asking for more. */
export function* reviewInSteps(game: ReviewedGame, budget = DEFAULT_BUDGET): Generator<Progress, Review> {
  if (!needsPlayouts(game.ruleset)) return game.ruleset.advisor.review(game.steps);
  if (game.steps.length === 0) return emptyReview(UNIT, 'No choice has been made yet.');
  const analysis = new Analysis(game, visibleSteps(game), budget);
  for (const done of analysis.run()) yield { done, review: reportOn(analysis, false) };
  return reportOn(analysis, true);
}

export function reviewOf(game: ReviewedGame, budget = DEFAULT_BUDGET): Review {
  return runToEnd(reviewInSteps(game, budget));
}

export function runToEnd<T>(steps: Generator<unknown, T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
