import type { Interval } from './report.js';

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
const Z = 1.959964;

/** Wilson's interval for a proportion, which stays honest at 0% and 100%. */
export function wilsonInterval(successes: number, trials: number): Interval {
  if (trials === 0) return [0, 1];
  const centre = (successes + Z ** 2 / 2) / (trials + Z ** 2);
  const margin =
    (Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4)) / (trials + Z ** 2);
  return [successes === 0 ? 0 : centre - margin, successes === trials ? 1 : centre + margin];
}

/** The mean and spread of a stream of numbers, by Welford's method, keeping none of them. */
export class RunningMean {
  private count = 0;
  private total = 0;
  private squaredDeviations = 0;

  add(value: number): void {
    const before = this.mean;
    this.count++;
    this.total += value;
    this.squaredDeviations += (value - before) * (value - this.mean);
  }

  get mean(): number {
    return this.count === 0 ? 0 : this.total / this.count;
  }

  /** Student's interval for the mean. One value says nothing of the spread. */
  get interval(): Interval | null {
    if (this.count < 2) return null;
    const margin = studentsT(this.count - 1) * this.standardError;
    return [this.mean - margin, this.mean + margin];
  }

  private get standardError(): number {
    // Rounding can leave the sum a hair below zero when every value is the same.
    return Math.sqrt(Math.max(0, this.squaredDeviations) / (this.count - 1) / this.count);
  }
}

const T_FOR_FEW = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262];

/** What stands in for Z when the spread is itself an estimate. Past the table, Fisher's series is as good. */
function studentsT(freedom: number): number {
  const first = (Z ** 3 + Z) / 4;
  const second = (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96;
  return T_FOR_FEW[freedom - 1] ?? Z + first / freedom + second / freedom ** 2;
}
