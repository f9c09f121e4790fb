import { constants } from 'node:os';

/** A signal, or Ctrl-C, on its way out through the code that saves and tidies up. */
export class Interrupted extends Error {
  override readonly name = 'Interrupted';

  constructor(readonly signal: NodeJS.Signals) {
    super(`Stopped by ${signal}.`);
  }

  get exitStatus(): number {
    return 128 + constants.signals[this.signal];
  }
}

/** The player has quit from wherever they were. It is no failure. */
export class PlayerLeft extends Error {
  override readonly name = 'PlayerLeft';
}
