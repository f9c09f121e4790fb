import type { Dice, Luck } from '../engine/dice.js';

/** Its entries may be given one by one, or in lists. */
type Script = readonly (number | boolean | readonly (number | boolean)[])[];

const shown = (entry: unknown) => (typeof entry === 'string' ? `the text "${entry}"` : (entry ?? 'run out'));

/** Dice that follow a script: a number for each roll, and true or false for each chance. A sure thing takes nothing from it. */
export class ScriptedLuck implements Luck {
  /** What has not been used yet. */
  readonly script: (number | boolean)[] = [];
  /** Every chance that the rules have tested, in order. */
  readonly chances: number[] = [];

  constructor(...script: Script) {
    this.add(...script);
  }

  add(...script: Script): this {
    this.script.push(...script.flat());
    return this;
  }

  roll({ low, high }: Dice): number {
    if (low === high) return low;
    const value = this.script.shift();
    if (typeof value === 'number' && Number.isInteger(value) && value >= low && value <= high) return value;
    throw new Error(`The rules rolled ${low}-${high}, but the script has ${shown(value)}.`);
  }

  happens(chance: number): boolean {
    this.chances.push(chance);
    if (chance <= 0 || chance >= 1) return chance >= 1;
    const value = this.script.shift();
    if (typeof value === 'boolean') return value;
    throw new Error(`The rules tested a chance of ${chance}, but the script has ${shown(value)}.`);
  }
}
