import type { Step } from '../../../../engine/review.js';
import { counted } from '../../../../engine/words.js';
import type { AnyRaceFrame } from '../schema.js';
import { bestOf, type ExactSolution } from './prospects.js';
import type { ReviewWording } from './wording.js';

/** A swing of fewer points than this is not worth a line. */
const NOTABLE = 0.05;

/** What the dice did to the final score to expect, once the choice was made. */
export function luckIn<F extends AnyRaceFrame>(
  { before, choice, after }: Step<F>,
  solution: ExactSolution<F>,
): number {
  const chosen = solution.prospects(before).find(({ decision }) => decision === choice);
  return chosen ? solution.expectedScore(after) - (before.view.score + chosen.points) : 0;
}

/** Where a game's score came from, which is worth knowing even if no choice was wrong. */
export function highlightsOf<F extends AnyRaceFrame>(
  steps: readonly Step<F>[],
  solution: ExactSolution<F>,
  { doing, placeOf, throwIn }: ReviewWording<F>,
): string[] {
  const greatest = (measure: (step: Step<F>) => number, tell: (step: Step<F>, points: string) => string) => {
    const [top] = steps.map((step) => ({ step, points: measure(step) })).sort((a, b) => b.points - a.points);
    return top && top.points >= NOTABLE ? [tell(top.step, `${top.points.toFixed(2)} points`)] : [];
  };
  return [
    tally(steps),
    ...greatest(
      (step) => -luckIn(step, solution),
      (step, points) => `Worst luck, turn ${step.after.turn}: ${throwIn(step)} cost you ${points}.`,
    ),
    ...greatest(
      (step) => luckIn(step, solution),
      (step, points) => `Best luck, turn ${step.after.turn}: ${throwIn(step)} gained you ${points}.`,
    ),
    ...greatest(
      (step) => marginOf(step, solution),
      ({ before, choice, after }, points) =>
        `Best choice, turn ${after.turn}: ${placeOf(before)}: ${doing(choice)} was worth ${points} more than anything else.`,
    ),
  ];
}

/** How far a choice beat the best of the others. */
function marginOf<F extends AnyRaceFrame>({ before, choice }: Step<F>, solution: ExactSolution<F>): number {
  const prospects = solution.prospects(before);
  const chosen = prospects.find(({ decision }) => decision === choice);
  const next = bestOf(prospects.filter((prospect) => prospect !== chosen));
  return chosen && next ? chosen.points - next.points : 0;
}

function tally(steps: readonly Step<AnyRaceFrame>[]): string {
  const meetings = steps.filter(({ before }) => before.phase === 'monster');
  if (meetings.length === 0) return 'You met no monster, and it is by beating monsters that you score.';
  const fled = meetings.filter(({ choice }) => choice === 'run').length;
  const beaten = meetings.filter(({ before, after }) => after.view.position === before.view.position).length;
  const lost = meetings.length - fled - beaten;
  return `You met ${counted(meetings.length, 'monster')}: you beat ${beaten}, lost to ${lost} and ran from ${fled}.`;
}
