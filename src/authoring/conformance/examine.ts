import { runInThisContext } from 'node:vm';
import { messageOf } from '../../engine/errors.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { guard } from '../modules/guard.js';
import { callerOf } from '../modules/place.js';
import { ALLOWANCE, TimeLimit } from '../modules/time-limit.js';
import type { Fault } from './fault.js';
import { ConformanceSuite, type Effort, type TestGame } from './suite.js';

/** A few seconds' work. */
export const EFFORT = { games: 90, turns: 4000 };

export interface SuiteResult {
  readonly faults: readonly Fault[];
  readonly testGames: readonly TestGame[];
  /** What was thrown, if the suite could not run. */
  readonly error?: unknown;
}

/** Each attempt has twice as long by the clock as the one before. */
const ATTEMPTS = 3;

/**
 * The suite, with the guards that a user's code needs. `load` is watched too, and its failure is a fault.
 * Running out of time on a busy machine is no fault of the game's, so the suite then starts again.
 */
export function examine(load: () => Ruleset, effort: Effort = EFFORT, allowance = ALLOWANCE): SuiteResult {
  let errors: string[] = [];
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const limit = new TimeLimit({ ...allowance, clockSeconds: allowance.clockSeconds * 2 ** attempt });
    const result = withTimeLimit(limit, () => runSuite(load, effort));
    if (!limit.wasInconclusive) return result;
    errors = result.faults.filter(({ code }) => code === 'error').map(({ message }) => message);
  }
  throw new Error([`The game could not be checked in ${ATTEMPTS} attempts.`, ...errors].join(' '));
}

function withTimeLimit<T>(limit: TimeLimit, work: () => T): T {
  const usual = guard.timeLimit;
  guard.timeLimit = limit;
  try {
    return work();
  } finally {
    guard.timeLimit = usual;
  }
}

function runSuite(load: () => Ruleset, effort: Effort): SuiteResult {
  let found: SuiteResult = { faults: [], testGames: [] };
  const calls = forbiddenCalls(() => {
    try {
      const suite = new ConformanceSuite({ ruleset: load() }, effort);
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

const CLOCK = 'The same choices must give the same game at any time, so count turns instead.';

/** What a game must not call, with the `owner` that it is a field of, if it is no global. */
const FORBIDDEN = [
  {
    code: 'math-random',
    owner: 'Math',
    name: 'random',
    message:
      "Math.random() ignores the seed, so saves and replays can't repeat the game. Use this.luck.roll(new Dice(1, 6)) or this.luck.happens(0.5).",
  },
  { code: 'clock', owner: 'Date', name: 'now', message: `Date.now() reads the clock. ${CLOCK}` },
  { code: 'clock', name: 'Date', message: `Date reads the clock. ${CLOCK}` },
  {
    code: 'console',
    owner: 'console',
    name: 'log',
    message:
      'console.log() goes to standard error, which is for debugging. To tell the player, use this.say().',
    isWarning: true,
  },
];

/** Runs `work` on a user's game, and gives a fault for each forbidden thing that the game called meanwhile. */
function forbiddenCalls(work: () => void): Fault[] {
  const faults = new Map<string, Fault>();
  // A test runner may read the clock to write a stack trace.
  let isTracing = false;
  // Under jest, a user's game may see the real globals or the sandbox's.
  const realms = [globalThis, runInThisContext('globalThis')];
  const restorers = FORBIDDEN.flatMap(({ code, owner, name, message, isWarning = false }) => {
    const notice = (trap: (...args: never[]) => unknown) => {
      if (isTracing || faults.has(code)) return;
      isTracing = true;
      const place = callerOf(trap);
      isTracing = false;
      if (place) faults.set(code, { code, message: `${place}: ${message}`, isWarning });
    };
    const traps = {
      apply(target: () => unknown, self: unknown, args: unknown[]) {
        notice(traps.apply);
        // What the game prints would be mixed up with the report.
        return owner === 'console' ? undefined : Reflect.apply(target, self, args);
      },
      construct(target: () => unknown, args: unknown[]) {
        notice(traps.construct);
        return Reflect.construct(target, args);
      },
    };
    const holders = new Set(realms.map((realm) => (owner ? realm[owner] : realm)));
    return [...holders].map((holder) => {
      const original = holder[name];
      holder[name] = new Proxy(original, traps);
      return () => Object.assign(holder, { [name]: original });
    });
  });
  try {
    work();
  } finally {
    for (const undo of restorers) undo();
  }
  return [...faults.values()];
}
