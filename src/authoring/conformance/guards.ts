import { runInThisContext } from 'node:vm';
import { callerOf } from '../modules/place.js';
import type { Fault } from './fault.js';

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
export function forbiddenCalls(work: () => void): Fault[] {
  const faults = new Map<string, Fault>();
  // A test runner may read the clock to write a stack trace.
  let isTracing = false;
  // Under jest, a user's game may see the real globals or the sandbox's.
  const realms = [globalThis, runInThisContext('globalThis')];
  const undoings = FORBIDDEN.flatMap(({ code, owner, name, message, isWarning = false }) => {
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
    for (const undo of undoings) undo();
  }
  return [...faults.values()];
}
