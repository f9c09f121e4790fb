import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { type Dice, type Luck, pickFrom } from './dice.js';

export type RngState = readonly number[];

/** A seeded stream of random numbers that can be saved and taken up again. */
export class Rng implements Luck {
  private readonly generator: RandomGenerator;

  constructor(state: RngState) {
    this.generator = xoroshiro128plusFromState(state);
  }

  /** Each named stream of a seed is independent, so a new line of flavour text never moves a die. */
  static fromSeed(seed: string, stream: string): Rng {
    return new Rng(hash(`${stream}\n${seed}`));
  }

  roll(dice: Dice): number {
    return uniformInt(this.generator, dice.low, dice.high);
  }

  happens(chance: number): boolean {
    return this.fraction() < chance;
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return uniformFloat64(this.generator);
  }

  pick<T>(items: readonly T[]): T {
    return pickFrom(items, this);
  }

  shuffled<T>(items: readonly T[]): T[] {
    const shuffled: T[] = [];
    for (const item of items) shuffled.splice(uniformInt(this.generator, 0, shuffled.length), 0, item);
    return shuffled;
  }

  save(): RngState {
    return this.generator.getState();
  }
}

/** Seeds such as "1" and "2" would start alike if they went into the generator unmixed. */
function hash(text: string): RngState {
  let [a, b, c, d] = [scramble(1), scramble(2), scramble(3), scramble(4)];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    a = scramble((a + code + 1) | 0);
    b = scramble((b + code + 2) | 0);
    c = scramble((c + code + 3) | 0);
    d = scramble((d + code + 4) | 0);
  }
  // The generator is stuck at zero for good, so one bit is always set.
  return [a | 1, b, c, d];
}

/** The 32-bit finaliser of MurmurHash3: each input bit flips about half of the output bits. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
