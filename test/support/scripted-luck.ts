/** Luck that follows a script: a number for each roll, and true or false for each chance. */
export class ScriptedLuck {
  script = [];
  /** Every chance that the rules have tested, in order. */
  chances = [];

  constructor(...script) {
    this.add(...script);
  }

  add(...script) {
    this.script.push(...script);
    return this;
  }

  roll(dice) {
    if (dice.low === dice.high) return dice.low;
    const value = this.script.shift();
    if (typeof value !== 'number' || value < dice.low || value > dice.high) {
      throw new Error(`The rules rolled ${dice.low}-${dice.high}, but the script has ${value}.`);
    }
    return value;
  }

  happens(chance) {
    this.chances.push(chance);
    if (chance <= 0 || chance >= 1) return chance >= 1;
    const value = this.script.shift();
    if (typeof value !== 'boolean') {
      throw new Error(`The rules tested a chance of ${chance}, but the script has ${value}.`);
    }
    return value;
  }
}
