import type { Ruleset } from '../../engine/ruleset.js';
import { builtInBot, DEFAULT_BOT } from '../contestant.js';
import { Match } from '../match.js';

const REFERENCE_GAMES = 10;
const HEADROOM = 1.25;

/** The most that one game's result counts for when two bots are compared. */
export interface Limits {
  readonly score: number;
  readonly cost: number;
}

/**
 * A test of means needs a bound that is fixed before the results are in, so it comes from games that `best`
 * plays on seeds of its own. A user's game has no limits, since its `best` may be no good.
 */
export function limitsFor(ruleset: Ruleset): Limits | undefined {
  if (ruleset.source !== undefined) return undefined;
  const best = builtInBot(ruleset, DEFAULT_BOT);
  const yardstick = ruleset.advisor.yardstick();
  const games = Array.from({ length: REFERENCE_GAMES }, (_, index) =>
    new Match(ruleset.start({ seed: `reference-${index}` }), best, { yardstick }).playAtOnce(),
  );
  const limitOver = (values: number[]) => Math.ceil(HEADROOM * Math.max(1, ...values));
  return {
    score: limitOver(games.map(({ score }) => score)),
    cost: limitOver(games.map(({ expected = 0 }) => expected)),
  };
}
