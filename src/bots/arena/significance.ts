import { RunningMean } from '../statistics.js';

/** Past this many degrees of freedom Student's distribution hardly changes, and stopping errs on the safe side. */
const MOST_FREEDOM = 1000;

/** One bot's results less another's on the same seeds, in which the luck of the deal cancels. */
export class PairedDifference extends RunningMean {
  private unequal = 0;

  override add(difference: number): void {
    super.add(difference);
    if (difference !== 0) this.unequal++;
  }

  /**
   * The chance of a mean this far from 0 between equal bots, by Student's test. That overrates a few
   * games that all differ alike, so it is never less than the chance of their all falling one way.
   */
  get p(): number {
    if (this.count < 2) return 1;
    const allOneWay = Math.min(1, 2 ** (1 - this.unequal));
    return Math.max(allOneWay, beyond(this.t, Math.min(this.count - 1, MOST_FREEDOM)));
  }
}

/** Both tails of Student's distribution, by the finite series for a whole number of degrees of freedom. */
export function beyond(t: number, freedom: number): number {
  const angle = Math.atan(t / Math.sqrt(freedom));
  const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
  const isOdd = freedom % 2 === 1;
  let sum = 0;
  let term = isOdd ? cosine : 1;
  for (let power = isOdd ? 1 : 0; power <= freedom - 2; power += 2) {
    sum += term;
    term *= (cosine ** 2 * (power + 1)) / (power + 2);
  }
  return Math.max(0, 1 - (isOdd ? (2 / Math.PI) * (angle + sine * sum) : sine * sum));
}

/** Holm's correction: taking those below 5% as real, the chance of even one false claim is at most 5%. */
export function allowingForAll(chances: readonly number[]): number[] {
  const adjusted = [...chances];
  let floor = 0;
  const smallestFirst = [...chances.entries()].sort(([, a], [, b]) => a - b);
  for (const [rank, [index, chance]] of smallestFirst.entries()) {
    floor = Math.min(1, Math.max(floor, chance * (chances.length - rank)));
    adjusted[index] = floor;
  }
  return adjusted;
}
