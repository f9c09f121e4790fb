import { costliest, type Misstep, type Review, type Step } from '../../engine/advisor.js';
import { capitalised, counted } from '../../engine/words.js';
import { bestOf } from './bots.js';
import { spookShownAs, treatShownAs } from './content.js';
import type { MonsterRunFrame } from './frame.js';
import { type Solution, solve } from './solver.js';
import { apart, DOING } from './wording.js';

type Turn = Step<MonsterRunFrame>;

const UNIT = 'points';

/**
 * Each turn changes the expected final score twice: the choice gives up some of it or none, and
 * then the die moves it either way. Summed over the game, these lead exactly to the final score.
 */
export function review(steps: readonly Turn[]): Review {
  const [first, last] = [steps.at(0), steps.at(-1)];
  if (!first || !last) {
    return { unit: UNIT, luck: 0, decisionCost: 0, summary: ['No choice was made.'], missteps: [] };
  }
  const solution = solve(first.before.view.board);
  const missteps = steps.flatMap((step) => misstepIn(step, solution) ?? []);
  const decisionCost = missteps.reduce((sum, { cost }) => sum + cost, 0);
  const luck = steps.reduce((sum, step) => sum + luckIn(step, solution), 0);
  const expected = solution.expectedScore(first.before);
  const summary = [
    `Best play averages ${expected.toFixed(2)} on this board. ${verdictOnDice(luck)}, and ${verdictOnChoices(missteps.length)}.`,
    equation(expected, decisionCost, solution, last.after),
  ];
  return { unit: UNIT, luck, decisionCost, summary, missteps: costliest(missteps) };
}

function luckIn({ before, choice, after }: Turn, solution: Solution): number {
  const chosen = solution.prospects(before).find(({ decision }) => decision === choice);
  return chosen ? solution.expectedScore(after) - (before.view.score + chosen.points) : 0;
}

function misstepIn({ before, choice, after }: Turn, solution: Solution): Misstep | undefined {
  const prospects = solution.prospects(before);
  const chosen = prospects.find(({ decision }) => decision === choice);
  const better = bestOf(prospects, choice);
  if (!chosen || !better || chosen === better) return undefined;
  const cost = better.points - chosen.points;
  const symbol = before.view.board.charAt(before.view.position);
  const place = `${(treatShownAs(symbol) ?? spookShownAs(symbol))?.name} on tile ${before.view.position}`;
  const gain = `${apart([cost, 0])(cost)} ${UNIT} more than ${DOING[chosen.decision]}`;
  return {
    turn: after.turn,
    cost,
    text: `${capitalised(place)}: ${DOING[better.decision]} was worth ${gain}.`,
  };
}

/** The luck shown takes up the rounding of the other three, so that the line adds up as printed. */
function equation(expected: number, cost: number, solution: Solution, end: MonsterRunFrame): string {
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
