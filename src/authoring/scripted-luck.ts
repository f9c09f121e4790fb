import type { Dice, Luck } from '../engine/dice.js';
import { Rng } from '../engine/rng.js';

/** Its entries may be given one by one, or in lists. */
type Script = readonly (number | boolean | readonly (number | boolean)[])[];

const shown = (entry: unknown) => (typeof entry === 'string' ? `the text "${entry}"` : (entry ?? 'run out'));
const purposeOf = (purpose: string | undefined) => (purpose ? ` for ${purpose}` : '');

/** Dice that follow a script: a number for each roll, and true or false for each chance. A sure thing takes nothing from it. */
export class ScriptedLuck implements Luck {
  /** What has not been used yet. */
  readonly script: (number | boolean)[] = [];
  /** Every chance that the rules have tested, in order. */
  readonly chances: number[] = [];
  private afterwards: Luck | undefined;

  constructor(...script: Script) {
    this.add(...script);
  }

  add(...script: Script): this {
    this.script.push(...script.flat());
    return this;
  }

  /** Once the script has run out, the dice are those that a game with this seed begins with. The default is `stageGame`'s. */
  thenSeed(seed: string | number = 'test'): this {
    this.afterwards = Rng.fromSeed(`${seed}`, 'play');
    return this;
  }

  roll(dice: Dice, purpose?: string): number {
    if (this.afterwards && this.script.length === 0) return this.afterwards.roll(dice);
    const { low, high } = dice;
    if (low === high) return low;
    const value = this.script.shift();
    if (typeof value === 'number' && Number.isInteger(value) && value >= low && value <= high) return value;
    throw new Error(
      `The rules rolled ${low}-${high}${purposeOf(purpose)}, but the script has ${shown(value)}.`,
    );
  }

  happens(chance: number, purpose?: string): boolean {
    this.chances.push(chance);
    if (this.afterwards && this.script.length === 0) return this.afterwards.happens(chance);
    if (chance <= 0 || chance >= 1) return chance >= 1;
    const value = this.script.shift();
    if (typeof value === 'boolean') return value;
    throw new Error(
      `The rules tested a chance of ${chance}${purposeOf(purpose)}, but the script has ${shown(value)}.`,
    );
  }
}
