import type { Round } from '../jobs/job.js';
import type { Interval } from '../report.js';
import type { RunningMean } from '../statistics.js';
import { PairedDifference } from './significance.js';

interface Estimate {
  readonly mean: number;
  readonly interval: Interval | null;
}

/** Two bots, by their places in a round, and the first one's results less the second's. */
export class Pairing {
  readonly score = new PairedDifference();
  readonly cost = new PairedDifference();

  constructor(
    private readonly first: number,
    private readonly second: number,
  ) {}

  add(round: Round): void {
    const [a, b] = [round[this.first], round[this.second]];
    if (!a || !b) return;
    this.score.add(a.score - b.score);
    this.cost.add((a.cost ?? 0) - (b.cost ?? 0));
  }

  /** The two bots' `places` in a ranking, and the higher one's results less the lower's. */
  inOrderOf(places: readonly number[]): { above: number; below: number; score: Estimate; cost: Estimate } {
    const [a = 0, b = 0] = [places[this.first], places[this.second]];
    const turned = a < b ? (difference: RunningMean) => difference : negated;
    return {
      above: Math.min(a, b),
      below: Math.max(a, b),
      score: turned(this.score),
      cost: turned(this.cost),
    };
  }
}

/** Subtracting, unlike a minus sign, never gives -0. */
function negated({ mean, interval }: Estimate): Estimate {
  return { mean: 0 - mean, interval: interval && [0 - interval[1], 0 - interval[0]] };
}
