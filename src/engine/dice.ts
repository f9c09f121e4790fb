/** How content writes a die: `[1, 6]`. */
export type Range = readonly [low: number, high: number];

/**
 * Equally likely whole numbers from `low` to `high`. The rules roll a Dice and the odds count its
 * faces, so the two can't disagree.
 */
export class Dice {
  constructor(
    readonly low: number,
    readonly high: number,
  ) {}

  static fixed(value: number): Dice {
    return new Dice(value, value);
  }

  get sides(): number {
    return this.high - this.low + 1;
  }

  get faces(): number[] {
    const faces = [];
    for (let face = this.low; face <= this.high; face++) faces.push(face);
    return faces;
  }

  get mean(): number {
    return (this.low + this.high) / 2;
  }

  plus(bonus: number): Dice {
    return new Dice(this.low + bonus, this.high + bonus);
  }

  /** The mean of `value` over the faces. */
  expect(value: (face: number) => number): number {
    let total = 0;
    for (let face = this.low; face <= this.high; face++) total += value(face);
    return total / this.sides;
  }

  chanceThat(holds: (face: number) => boolean): number {
    return this.expect((face) => (holds(face) ? 1 : 0));
  }
}

export const D6 = new Dice(1, 6);

/**
 * Whatever decides chance for the rules: a seeded generator in play, a script or a search in tests.
 * A `purpose`, such as "the move", changes nothing. It tells a test's author which roll their script missed.
 */
export interface Luck {
  roll(dice: Dice, purpose?: string): number;
  happens(chance: number, purpose?: string): boolean;
}

/** Luck whose every die shows `face`, or the nearest that it has. Odds are counted by playing the rules with it. */
export function loadedWith(face: number): Luck {
  return { roll: ({ low, high }) => Math.max(low, Math.min(high, face)), happens: (chance) => chance > 0 };
}

export function pickFrom<T>(items: readonly T[], luck: Luck, purpose?: string): T {
  if (!luck) throw new TypeError('Picking needs luck, as in pickFrom(list, this.luck)');
  const item = items.length > 0 ? items[luck.roll(new Dice(0, items.length - 1), purpose)] : undefined;
  if (item === undefined) throw new RangeError('There is nothing to pick from.');
  return item;
}
