import type { Item } from '../../../../entities/item.js';
import type { Hook } from '../content/types.js';
import { bonusOf } from '../rules/hero.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { AnyRaceFrame } from '../schema.js';

/** A decision, and what it adds to the score on average if it is taken and best play follows. */
export interface Prospect {
  readonly decision: string;
  readonly points: number;
}

/** Prospects closer than this are equal: the rest is rounding. */
export const NEGLIGIBLE = 1e-9;

/** All that are as good as the best. */
export function equalBest(prospects: readonly Prospect[]): Prospect[] {
  const most = Math.max(...prospects.map(({ points }) => points));
  return prospects.filter(({ points }) => most - points < NEGLIGIBLE);
}

/** Between equals, the `preferred` one. */
export function bestOf(prospects: readonly Prospect[], preferred?: string): Prospect | undefined {
  const equals = equalBest(prospects);
  return equals.find(({ decision }) => decision === preferred) ?? equals[0];
}

/** How many points `decision` gives up. It is exactly 0 for any of the best. */
export function shortfallOf(decision: string, prospects: readonly Prospect[]): number {
  const chosen = prospects.find((prospect) => prospect.decision === decision);
  const best = bestOf(prospects, decision);
  return chosen && best ? best.points - chosen.points : 0;
}

/** The worth of every decision on one board. */
export interface ExactSolution<F extends AnyRaceFrame> {
  /** Every decision that can be taken in `frame`, in menu order. */
  prospects(frame: F): Prospect[];
  /** The final score to expect from `frame` with best play. */
  expectedScore(frame: F): number;
  /** The same, before any dice that `frame` opens with were rolled. */
  expectedBeforeDice(frame: F): number;
}

/** What a runner can be carrying, from nothing upward. A "hand" is a place in this list. */
export function handsOf({ treats }: Rulebook): (Item<Hook> | undefined)[] {
  return [undefined, ...[...treats.values()].sort((a, b) => bonusOf(a) - bonusOf(b))];
}

/** A treat from another balance counts as the best of today's that is no better. */
export function handWorth(hands: readonly (Item<Hook> | undefined)[], bonus: number): number {
  return hands.findLastIndex((treat) => bonusOf(treat) <= bonus);
}
