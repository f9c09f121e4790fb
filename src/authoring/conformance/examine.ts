import { messageOf } from '../../engine/errors.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Fault } from './fault.js';
import { forbiddenCalls, timeKeeper } from './guards.js';
import { ConformanceSuite, type Effort, type TestGame } from './suite.js';

/** A few seconds' work. */
const EFFORT = { games: 90, turns: 4000 };

export interface SuiteResult {
  readonly faults: readonly Fault[];
  readonly testGames: readonly TestGame[];
}

/** The suite, with the guards that a user's code needs. `load` is watched too, and its failure is a fault. */
export function examine(load: () => Ruleset, effort: Effort = EFFORT): SuiteResult {
  const { inTime = timeKeeper() } = effort;
  let found: SuiteResult = { faults: [], testGames: [] };
  const calls = forbiddenCalls(() => {
    try {
      const suite = new ConformanceSuite({ ruleset: inTime(load) }, { ...effort, inTime });
      found = { faults: suite.run(), testGames: suite.testGames };
    } catch (error) {
      found = { faults: [{ code: 'error', message: messageOf(error), isWarning: false }], testGames: [] };
    }
  });
  // A forbidden call explains why two games differ better than their difference does.
  const isExplained = calls.some(({ isWarning }) => !isWarning);
  const rest = found.faults.filter(
    ({ code }) => !(isExplained && ['same-game', 'restored', 'secrets', 'revealed', 'hint'].includes(code)),
  );
  return { faults: [...calls, ...rest], testGames: found.testGames };
}
