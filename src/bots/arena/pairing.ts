import type { Round } from '../jobs/job.js';
import type { Interval } from '../report.js';
import { RunningMean } from '../statistics.js';
import { Evidence } from './evidence.js';
import type { Limits } from './limits.js';

interface Estimate {
  readonly mean: number;
  readonly interval: Interval | null;
}

/** What one bot may be better at than another. `games` is scoring more in more games. */
type Measure = 'score' | 'cost' | 'games' | 'forfeits';

/** Two bots, by their places in a round, compared on the games that both played. */
export class Pairing {
  /** The first one's results less the second's. */
  private readonly score = new RunningMean();
  private readonly cost = new RunningMean();
  /** That the first is the better. */
  readonly evidence: Readonly<Record<Measure, Evidence>> = {
    score: new Evidence(),
    cost: new Evidence(),
    games: new Evidence(),
    forfeits: new Evidence(),
  };

  constructor(
    private readonly first: number,
    private readonly second: number,
    private readonly limits: Limits = { score: Infinity, cost: Infinity },
  ) {}

  add(round: Round): void {
    const [a, b] = [round[this.first], round[this.second]];
    // A game that a retired bot never played says nothing about it.
    if (!a || !b || a.fault?.kind === 'retired' || b.fault?.kind === 'retired') return;
    const { evidence, limits } = this;
    const [costOfA, costOfB] = [a.cost ?? 0, b.cost ?? 0];
    this.score.add(a.score - b.score);
    this.cost.add(costOfA - costOfB);
    evidence.score.add(Math.min(a.score, limits.score) - Math.min(b.score, limits.score));
    evidence.cost.add(Math.min(costOfB, limits.cost) - Math.min(costOfA, limits.cost));
    evidence.games.add(Math.sign(a.score - b.score));
    evidence.forfeits.add(Number(b.status === 'forfeited') - Number(a.status === 'forfeited'));
  }

  /** The two bots' `places` in a ranking, and the higher one's results less the lower's. `sign` is 1 if that is the first. */
  inOrderOf(places: readonly number[]): {
    above: number;
    below: number;
    sign: 1 | -1;
    score: Estimate;
    cost: Estimate;
  } {
    const [a = 0, b = 0] = [places[this.first], places[this.second]];
    return a < b
      ? { above: a, below: b, sign: 1, score: this.score, cost: this.cost }
      : { above: b, below: a, sign: -1, score: negated(this.score), cost: negated(this.cost) };
  }
}

/** Subtracting, unlike a minus sign, never gives -0. */
function negated({ mean, interval }: Estimate): Estimate {
  return { mean: 0 - mean, interval: interval && [0 - interval[1], 0 - interval[0]] };
}
