import { createContext, Script } from 'node:vm';
import { InputError } from '../../engine/errors.js';
import { once } from '../../engine/memo.js';
import { counted } from '../../engine/words.js';

export interface Allowance {
  /** The processor time that one call of a game's code may use. Other programs' work doesn't add to it. */
  readonly cpuSeconds: number;
  /** When work is stopped. Node can stop it only by the clock, which runs on while other programs work. */
  readonly clockSeconds: number;
}

export const ALLOWANCE: Allowance = { cpuSeconds: 5, clockSeconds: 6 };

const context = once(() => createContext());

/** Stops a user's code that takes too long, with an InputError. */
export class TimeLimit {
  /** Whether the clock has stopped work in which no call was too slow. That says nothing about the game. */
  wasInconclusive = false;
  private readonly script = new Script('work()');
  private isTiming = false;
  /** The processor time at which the call under way began. */
  private callStart: number | undefined;

  constructor(private readonly allowance = ALLOWANCE) {}

  /** Runs one call of the game's code, such as a turn. Calls within it count as part of it. */
  runCall<T>(work: () => T): T {
    if (this.callStart !== undefined) return work();
    return this.runBatch(() => {
      this.callStart = cpuSecondsUsed();
      try {
        const result = work();
        this.refuseSlowCall();
        return result;
      } finally {
        this.callStart = undefined;
      }
    });
  }

  /** Setting the clock starts a thread, so many quick calls can share one setting. */
  runBatch<T>(work: () => T): T {
    if (this.isTiming) return work();
    const { clockSeconds } = this.allowance;
    this.isTiming = true;
    try {
      return this.script.runInContext(Object.assign(context(), { work }), {
        timeout: clockSeconds * 1000,
        displayErrors: false,
      });
    } catch (error) {
      if (Object(error).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      this.refuseSlowCall();
      this.wasInconclusive = true;
      throw new InputError(
        `The game was stopped after ${counted(clockSeconds, 'second')}. Either this computer is very busy, or the game is slow, is waiting for something, or has an endless loop.`,
      );
    } finally {
      this.isTiming = false;
      // Work that is stopped runs none of its own `finally` blocks.
      this.callStart = undefined;
    }
  }

  private refuseSlowCall(): void {
    const { cpuSeconds } = this.allowance;
    if (this.callStart === undefined || cpuSecondsUsed() - this.callStart <= cpuSeconds) return;
    throw new InputError(
      `The game used more than ${counted(cpuSeconds, 'second')} of processor time in one call. Make it quicker, or look for an endless loop: a while or a for whose condition never turns false.`,
    );
  }
}

function cpuSecondsUsed(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
