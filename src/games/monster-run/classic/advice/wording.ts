import type { Step } from '../../../../engine/review.js';
import type { AnyRaceFrame } from '../schema.js';
import { NEGLIGIBLE } from './prospects.js';

/** A decision as an order, and as a thing done. */
export interface Phrases {
  readonly order: string;
  readonly doing: string;
}

/** How a review speaks of a game under one rule set. */
export interface ReviewWording<F extends AnyRaceFrame> {
  doing(decision: string): string;
  placeOf(frame: F): string;
  /** What the dice did in a turn, as in "rolling 3 to tile 12 (Ghost)". */
  throwIn(step: Step<F>): string;
}

const PHRASES: Readonly<Record<string, Phrases>> = {
  roll: { order: 'Roll', doing: 'rolling' },
  take: { order: 'Take it', doing: 'taking it' },
  ignore: { order: 'Ignore it', doing: 'ignoring it' },
  boost: { order: 'Use your treat', doing: 'using the treat' },
  fight: { order: 'Roll without a treat', doing: 'a plain roll' },
  run: { order: 'Run away', doing: 'running away' },
};

export function phrasesFor(decision: string): Phrases {
  return PHRASES[decision] ?? { order: decision, doing: decision };
}

const USUAL_DECIMALS = 2;
const MOST_DECIMALS = 9;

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
