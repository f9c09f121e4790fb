import { messageOf } from '../engine/errors.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { Fault } from './fault.js';
import { forbiddenCalls, timeKeeper } from './lookout.js';
import { ConformanceSuite, type Effort, type Trial } from './suite.js';

/** A few seconds' work. */
const EFFORT = { games: 90, turns: 4000 };

export interface Examination {
  readonly faults: readonly Fault[];
  readonly trials: readonly Trial[];
}

/** The suite, with the guards that a user's code needs. `load` is watched too, and its failure is a fault. */
export function examine(load: () => Ruleset, effort: Effort = EFFORT): Examination {
  const { inTime = timeKeeper() } = effort;
  let found: Examination = { faults: [], trials: [] };
  const calls = forbiddenCalls(() => {
    try {
      const suite = new ConformanceSuite({ ruleset: inTime(load) }, { ...effort, inTime });
      found = { faults: suite.run(), trials: suite.trials };
    } catch (error) {
      found = { faults: [{ code: 'error', message: messageOf(error), isWarning: false }], trials: [] };
    }
  });
  // A forbidden call explains why two games differ better than their difference does.
  const isExplained = calls.some(({ isWarning }) => !isWarning);
  const rest = found.faults.filter(
    ({ code }) => !(isExplained && ['same-game', 'restored', 'secrets', 'revealed', 'hint'].includes(code)),
  );
  return { faults: [...calls, ...rest], trials: found.trials };
}
