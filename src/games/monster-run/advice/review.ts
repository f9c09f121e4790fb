import { costliest, emptyReview, type Misstep, type Review, type Step } from '../../../engine/review.js';
import { capitalised, counted } from '../../../engine/words.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { RaceFrame } from '../schema.js';
import { bestOf, type Solution, type Solver } from './solver.js';
import { decimalsToTellApart, PHRASES } from './wording.js';

type RaceStep = Step<RaceFrame>;

const UNIT = 'points';

/**
 * Each turn changes the expected final score twice: the choice gives up some of it or none, and
 * then the die moves it either way. Summed over the game, these lead exactly to the final score.
 */
export function review(solver: Solver, steps: readonly RaceStep[]): Review {
  const [first, last] = [steps.at(0), steps.at(-1)];
  if (!first || !last) return emptyReview(UNIT, 'No choice was made.');
  const solution = solver.solve(first.before.view.board);
  const missteps = steps.flatMap((step) => misstepIn(step, solution, solver.rulebook) ?? []);
  const decisionCost = missteps.reduce((sum, { cost }) => sum + cost, 0);
  const luck = steps.reduce((sum, step) => sum + luckIn(step, solution), 0);
  const expected = solution.expectedScore(first.before);
  const summary = [
    `Best play averages ${expected.toFixed(2)} on this board. ${verdictOnDice(luck)}, and ${verdictOnChoices(missteps.length)}.`,
    equation(expected, decisionCost, solution, last.after),
  ];
  return { unit: UNIT, luck, decisionCost, summary, missteps: costliest(missteps) };
}

function luckIn({ before, choice, after }: RaceStep, solution: Solution): number {
  const chosen = solution.prospects(before).find(({ decision }) => decision === choice);
  return chosen ? solution.expectedScore(after) - (before.view.score + chosen.points) : 0;
}

function misstepIn(
  { before, choice, after }: RaceStep,
  solution: Solution,
  { treats, monsters }: Rulebook,
): Misstep | undefined {
  const prospects = solution.prospects(before);
  const chosen = prospects.find(({ decision }) => decision === choice);
  const better = bestOf(prospects, choice);
  if (!chosen || !better || chosen === better) return undefined;
  const cost = better.points - chosen.points;
  const symbol = before.view.board.charAt(before.view.position);
  const place = `${(treats.get(symbol) ?? monsters.get(symbol))?.name} on tile ${before.view.position}`;
  const gain = `${cost.toFixed(decimalsToTellApart([cost, 0]))} ${UNIT} more than ${PHRASES[chosen.decision].doing}`;
  return {
    turn: after.turn,
    cost,
    text: `${capitalised(place)}: ${PHRASES[better.decision].doing} was worth ${gain}.`,
  };
}

/** The luck shown takes up the rounding of the other three, so that the line adds up as printed. */
function equation(expected: number, cost: number, solution: Solution, end: RaceFrame): string {
  const hundredths = (points: number) => Math.round(points * 100);
  const shown = (amount: number) => (Math.abs(amount) / 100).toFixed(2);
  const [start, lost, result] = [
    hundredths(expected),
    hundredths(cost),
    hundredths(solution.expectedScore(end)),
  ];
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
