import { messageOf } from '../../engine/errors.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { guard, type TimeLimit, timeLimit } from '../modules/guard.js';
import type { Fault } from './fault.js';
import { forbiddenCalls } from './guards.js';
import { ConformanceSuite, type Effort, type TestGame } from './suite.js';

/** A few seconds' work. */
const EFFORT = { games: 90, turns: 4000 };

export interface SuiteResult {
  readonly faults: readonly Fault[];
  readonly testGames: readonly TestGame[];
  /** What was thrown, if the suite could not run. */
  readonly error?: unknown;
}

/** The suite, with the guards that a user's code needs. `load` is watched too, and its failure is a fault. */
export function examine(load: () => Ruleset, effort: Effort = EFFORT): SuiteResult {
  const { inTime = timeLimit() } = effort;
  let found: SuiteResult = { faults: [], testGames: [] };
  const calls = forbiddenCalls(() => {
    try {
      const suite = new ConformanceSuite({ ruleset: loadInTime(load, inTime) }, { ...effort, inTime });
      found = { faults: suite.run(), testGames: suite.testGames };
    } catch (error) {
      found = {
        faults: [{ code: 'error', message: messageOf(error), isWarning: false }],
        testGames: [],
        error,
      };
    }
  });
  // A forbidden call explains why two games differ better than their difference does.
  const isExplained = calls.some(({ isWarning }) => !isWarning);
  const rest = found.faults.filter(
    ({ code }) => !(isExplained && ['same-game', 'restored', 'secrets', 'revealed', 'hint'].includes(code)),
  );
  return { ...found, faults: [...calls, ...rest] };
}

/** Only the user's code is timed, since the compiler may be slow on a busy machine. */
function loadInTime(load: () => Ruleset, inTime: TimeLimit): Ruleset {
  const usual = guard.timeLimit;
  guard.timeLimit = inTime;
  try {
    return load();
  } finally {
    guard.timeLimit = usual;
  }
}
