import { costliest, emptyReview, type Misstep, type Review, type Step } from '../../../../engine/review.js';
import { counted } from '../../../../engine/words.js';
import { type AnyRaceFrame, fightIn } from '../schema.js';
import { bestOf, NEGLIGIBLE, type RaceSolution } from './solution.js';

const UNIT = 'points';

export const ONLY_ESTIMATES = 'This board could not be solved exactly, so these figures are estimates.';

/**
 * Each grade, by the most that the choices may cost, as a share of what best play averages on the board.
 * They are set so that a rare slip usually keeps an A, and choosing at random usually gets a D or an E.
 */
const GRADES = [
  { letter: 'A', mostCost: 0.02 },
  { letter: 'B', mostCost: 0.1 },
  { letter: 'C', mostCost: 0.2 },
  { letter: 'D', mostCost: 0.35 },
];
const LOWEST_GRADE = 'E';

/** A swing of fewer points than this is not worth a line. */
const NOTABLE = 0.05;

const USUAL_DECIMALS = 2;
const MOST_DECIMALS = 9;

/** How a review speaks of a game under one rule set. */
interface ReviewWording<F extends AnyRaceFrame> {
  nounFor(choice: string): string;
  placeOf(frame: F): string;
  describeRoll(step: Step<F>): string;
}

/**
 * Each turn changes the expected final score twice: the choice gives up some of it or none, and
 * then the dice move it either way. Summed over the game, these lead exactly to the final score.
 */
export function reviewOf<F extends AnyRaceFrame>(
  steps: readonly Step<F>[],
  solve: (board: string) => RaceSolution<F>,
  wording: ReviewWording<F>,
): Review {
  const [first, last] = [steps.at(0)?.before, steps.at(-1)?.after];
  if (!first || !last) return emptyReview(UNIT, 'No choice was made.');
  const solution = solve(first.view.board);
  const expected = solution.expectedBeforeDice(first);
  const missteps = steps.flatMap((step) => misstepIn(step, solution, wording) ?? []);
  const decisionCost = missteps.reduce((sum, { cost }) => sum + cost, 0);
  const openingLuck = solution.expectedScore(first) - expected;
  const luck = steps.reduce((sum, step) => sum + luckIn(step, solution), openingLuck);
  const grade = last.status === 'playing' ? undefined : gradeOf(decisionCost, expected);
  const graded = grade ? `Grade ${grade}, for your choices alone. ` : '';
  const frames = [first, ...steps.map(({ after }) => after)];
  return {
    unit: UNIT,
    luck,
    decisionCost,
    summary: [
      `${graded}Best play averages ${expected.toFixed(2)} on this board. ${verdictOnDice(luck)}, and ${verdictOnChoices(missteps.length)}.`,
      equation(expected, decisionCost, solution.expectedScore(last), last),
    ],
    missteps: costliest(missteps),
    highlights: [tally(steps), ...worstAndBestLuck(steps, solution, wording)],
    expectedScore: frames.map((frame) => ({ turn: frame.turn, points: solution.expectedScore(frame) })),
    ...(grade && { grade }),
    ...(!solution.isExact && { notCovered: ONLY_ESTIMATES }),
  };
}

/** A board that is worth less than a point counts as worth one, so that a tiny cost never fails a player. */
export function gradeOf(cost: number, expected: number): string {
  const share = cost / Math.max(1, expected);
  return GRADES.find(({ mostCost }) => share <= mostCost)?.letter ?? LOWEST_GRADE;
}

/** Enough decimals that the values below the highest look lower. */
export function decimalsToTellApart(values: readonly number[]): number {
  const top = Math.max(...values);
  const lower = values.filter((value) => top - value >= NEGLIGIBLE);
  const blursAt = (decimals: number) =>
    lower.some((value) => value.toFixed(decimals) === top.toFixed(decimals));
  let decimals = USUAL_DECIMALS;
  while (decimals < MOST_DECIMALS && blursAt(decimals)) decimals++;
  return decimals;
}

function misstepIn<F extends AnyRaceFrame>(
  { before, choice, after }: Step<F>,
  solution: RaceSolution<F>,
  { nounFor, placeOf }: ReviewWording<F>,
): Misstep | undefined {
  const values = solution.choiceValues(before);
  const chosen = values.find((value) => value.choice === choice);
  const best = bestOf(values, choice);
  if (!chosen || !best || chosen === best) return undefined;
  const [high, low] = [before.view.score + best.points, before.view.score + chosen.points];
  const decimals = decimalsToTellApart([high, low]);
  const text = `${placeOf(before)}: ${nounFor(best.choice)} averages a final score of ${high.toFixed(decimals)}. You chose ${nounFor(choice)}, which averages ${low.toFixed(decimals)}.`;
  return { turn: after.turn, cost: best.points - chosen.points, choice, better: best.choice, text };
}

/** What the dice did to the final score to expect, once the choice was made. */
function luckIn<F extends AnyRaceFrame>(
  { before, choice, after }: Step<F>,
  solution: RaceSolution<F>,
): number {
  const chosen = solution.choiceValues(before).find((value) => value.choice === choice);
  return chosen ? solution.expectedScore(after) - (before.view.score + chosen.points) : 0;
}

function worstAndBestLuck<F extends AnyRaceFrame>(
  steps: readonly Step<F>[],
  solution: RaceSolution<F>,
  { describeRoll }: ReviewWording<F>,
): string[] {
  const rolls = steps.map((step) => ({ step, luck: luckIn(step, solution) })).sort((a, b) => a.luck - b.luck);
  const [worst, best] = [rolls.at(0), rolls.at(-1)];
  const lines = [];
  if (worst && worst.luck <= -NOTABLE)
    lines.push(`Worst luck, ${describeRoll(worst.step)} cost you ${(-worst.luck).toFixed(2)} points.`);
  if (best && best.luck >= NOTABLE)
    lines.push(`Best luck, ${describeRoll(best.step)} gained you ${best.luck.toFixed(2)} points.`);
  return lines;
}

function tally(steps: readonly Step<AnyRaceFrame>[]): string {
  const meetings = steps.filter(({ before }) => before.phase === 'monster');
  if (meetings.length === 0) return 'You met no monster, and it is by beating monsters that you score.';
  const fled = meetings.filter(({ choice }) => choice === 'run').length;
  const beaten = meetings.filter(({ after }) => fightIn(after) === 'won').length;
  const lost = meetings.length - fled - beaten;
  return `You met ${counted(meetings.length, 'monster')}: you beat ${beaten}, lost to ${lost} and ran from ${fled}.`;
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
