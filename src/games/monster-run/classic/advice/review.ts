import { costliest, type Misstep, type Review, type Step } from '../../../../engine/review.js';
import { counted } from '../../../../engine/words.js';
import type { AnyRaceFrame } from '../schema.js';
import { gradeOf } from './grade.js';
import { highlightsOf, luckIn } from './highlights.js';
import { bestOf, type ExactSolution } from './prospects.js';
import { decimalsToTellApart, type ReviewWording } from './wording.js';

export const UNIT = 'points';

/**
 * Each turn changes the expected final score twice: the choice gives up some of it or none, and
 * then the dice move it either way. Summed over the game, these lead exactly to the final score.
 */
export function review<F extends AnyRaceFrame>(
  solution: ExactSolution<F>,
  { first, last, steps }: { first: F; last: F; steps: readonly Step<F>[] },
  wording: ReviewWording<F>,
): Review {
  const missteps = steps.flatMap((step) => misstepIn(step, solution, wording) ?? []);
  const decisionCost = missteps.reduce((sum, { cost }) => sum + cost, 0);
  const expected = solution.expectedBeforeDice(first);
  const luck = steps.reduce(
    (sum, step) => sum + luckIn(step, solution),
    solution.expectedScore(first) - expected,
  );
  const grade = last.status === 'won' ? gradeOf(last.view.score, expected) : undefined;
  const graded = grade ? `Grade ${grade.letter}, ${grade.meaning}. ` : '';
  const summary = [
    `${graded}Best play averages ${expected.toFixed(2)} on this board. ${verdictOnDice(luck)}, and ${verdictOnChoices(missteps.length)}.`,
    equation(expected, decisionCost, solution.expectedScore(last), last),
  ];
  const highlights = highlightsOf(steps, solution, wording);
  return {
    unit: UNIT,
    luck,
    decisionCost,
    summary,
    missteps: costliest(missteps),
    highlights,
    ...(grade && { grade: grade.letter }),
  };
}

function misstepIn<F extends AnyRaceFrame>(
  { before, choice, after }: Step<F>,
  solution: ExactSolution<F>,
  { doing, placeOf }: ReviewWording<F>,
): Misstep | undefined {
  const prospects = solution.prospects(before);
  const chosen = prospects.find(({ decision }) => decision === choice);
  const better = bestOf(prospects, choice);
  if (!chosen || !better || chosen === better) return undefined;
  const cost = better.points - chosen.points;
  const gain = `${cost.toFixed(decimalsToTellApart([cost, 0]))} ${UNIT} more than ${doing(chosen.decision)}`;
  return { turn: after.turn, cost, text: `${placeOf(before)}: ${doing(better.decision)} was worth ${gain}.` };
}

/** The luck shown takes up the rounding of the other three, so that the line adds up as printed. */
function equation(expected: number, cost: number, reached: number, end: AnyRaceFrame): string {
  const hundredths = (points: number) => Math.round(points * 100);
  const shown = (amount: number) => (Math.abs(amount) / 100).toFixed(2);
  const [start, lost, result] = [hundredths(expected), hundredths(cost), hundredths(reached)];
  const luck = result - start + lost;
  const total = end.status === 'playing' ? `${shown(result)} expected from here` : `score ${end.view.score}`;
  return `Expected ${shown(start)} ${luck < 0 ? '-' : '+'} luck ${shown(luck)} - decisions ${shown(lost)} = ${total}.`;
}

function verdictOnDice(luck: number): string {
  if (Math.abs(luck) < 0.5) return 'The dice were about fair';
  return luck > 0 ? 'The dice were kind' : 'The dice were unkind';
}

function verdictOnChoices(missteps: number): string {
  return missteps === 0 ? 'every choice was the best one' : `${counted(missteps, 'choice')} cost you points`;
}
