import type { Hint } from '../../engine/frame.js';
import { capitalised, listed, percent } from '../../engine/words.js';
import { best, NEGLIGIBLE } from './bots.js';
import { spookShownAs } from './content.js';
import { chanceToWin } from './formulas.js';
import type { MonsterRunFrame } from './frame.js';
import type { Decision } from './machine.js';
import { solve } from './solver.js';
import { apart, DOING } from './wording.js';

const ORDERS: Record<Decision, string> = {
  roll: 'roll',
  take: 'take it',
  ignore: 'ignore it',
  boost: 'use your treat',
  fight: 'roll without a treat',
  run: 'run away',
};

export function hint(frame: MonsterRunFrame): Hint {
  const choice = best(frame);
  return {
    choice,
    reason: `${capitalised(ORDERS[choice])}${odds(frame, choice)}: ${grounds(frame, choice)}.`,
  };
}

function odds({ view }: MonsterRunFrame, choice: Decision): string {
  const spook = spookShownAs(view.board.charAt(view.position));
  if (!spook || (choice !== 'boost' && choice !== 'fight')) return '';
  return ` (${percent(chanceToWin(choice === 'boost' ? view.treat : 0, spook.power))} to win)`;
}

function grounds(frame: MonsterRunFrame, choice: Decision): string {
  const solution = solve(frame.view.board);
  const top = solution.expectedScore(frame);
  const others = solution
    .prospects(frame)
    .filter(({ decision }) => decision !== choice)
    .map(({ decision, points }) => ({ decision, score: frame.view.score + points }));
  const shown = apart([top, ...others.map(({ score }) => score)]);
  const outlook = `with best play your final score averages ${shown(top)}`;
  if (others.length === 0) return `it is the only move, and ${outlook}`;
  if (others.every(({ score }) => top - score < NEGLIGIBLE)) return `${outlook} whatever you choose here`;
  const rivals = others.map(({ decision, score }) => `${shown(score)} for ${DOING[decision]}`);
  return `${outlook}, against ${listed(rivals)}`;
}
