import { treatShownAs } from './content.js';
import type { MonsterRunFrame } from './frame.js';
import type { Decision } from './machine.js';
import { type Prospect, solve } from './solver.js';

/** Prospects closer than this are equal: the rest is rounding. */
export const NEGLIGIBLE = 1e-9;

/** Takes a treat that beats the one carried, uses it in every fight, and never runs. */
export function greedy({ phase, view }: MonsterRunFrame): Decision {
  if (phase === 'monster') return view.treat > 0 ? 'boost' : 'fight';
  const found = phase === 'treat' ? treatShownAs(view.board.charAt(view.position)) : undefined;
  if (!found) return 'roll';
  return found.bonus > view.treat ? 'take' : 'ignore';
}

/** Has the highest expected score. Between equals it does the natural thing, which is greedy's. */
export function best(frame: MonsterRunFrame): Decision {
  if (frame.phase === 'idle') return 'roll';
  const prospects = solve(frame.view.board).prospects(frame);
  return bestOf(prospects, greedy(frame))?.decision ?? 'roll';
}

export function bestOf(prospects: readonly Prospect[], preferred?: string): Prospect | undefined {
  const most = Math.max(...prospects.map(({ points }) => points));
  const equals = prospects.filter(({ points }) => most - points < NEGLIGIBLE);
  return equals.find(({ decision }) => decision === preferred) ?? equals[0];
}
