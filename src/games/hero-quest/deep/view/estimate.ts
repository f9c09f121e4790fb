import { rehearse, reservesOf } from '../advice/rehearsal.js';
import type { Melee } from '../rules/battle/melee.js';

/** How a boss fight is likely to go. It is advice, so it is in no Frame. */
export interface Estimate {
  readonly text: string;
  readonly isGrim: boolean;
  /** Whether every trial was won. */
  readonly isClear: boolean;
}

/** It gives the price of a win, and never promises one. */
export function estimateOf(melee: Melee): Estimate {
  const { trials, wins } = rehearse(melee);
  const odds = { isGrim: wins.length < trials * 0.4, isClear: wins.length === trials };
  if (odds.isGrim) return { ...odds, text: 'Even played well, this fight would probably kill you.' };
  if (wins.length < trials * 0.8)
    return { ...odds, text: 'Even played well, this fight could go either way.' };
  const reserves = reservesOf(melee.hero);
  const cost = reserves - wins.reduce((sum, left) => sum + left) / wins.length;
  const text = `Played well, it may cost ${Math.max(5, 5 * Math.floor(cost / 5))} of the ${reserves} health in you and your bag.`;
  return { ...odds, text };
}
