import type { Dice, Luck } from '../engine/dice.js';

/** Dice that follow a script: a number for each roll, and true or false for each chance. A sure thing takes nothing from it. */
export class ScriptedLuck implements Luck {
  /** What has not been used yet. */
  readonly script: (number | boolean)[] = [];
  /** Every chance that the rules have tested, in order. */
  readonly chances: number[] = [];

  constructor(...script: readonly (number | boolean)[]) {
    this.add(...script);
  }

  add(...script: readonly (number | boolean)[]): this {
    this.script.push(...script);
    return this;
  }

  roll({ low, high }: Dice): number {
    if (low === high) return low;
    const value = this.script.shift();
    if (typeof value === 'number' && Number.isInteger(value) && value >= low && value <= high) return value;
    throw new Error(`The rules rolled ${low}-${high}, but the script has ${value ?? 'run out'}.`);
  }

  happens(chance: number): boolean {
    this.chances.push(chance);
    if (chance <= 0 || chance >= 1) return chance >= 1;
    const value = this.script.shift();
    if (typeof value === 'boolean') return value;
    throw new Error(`The rules tested a chance of ${chance}, but the script has ${value ?? 'run out'}.`);
  }
}
