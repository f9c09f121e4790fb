import type { Grid } from '../../../../engine/grid.js';

/** The cost of a square that can't be crossed. */
export const BLOCKED = 0;
const FAR = 30_000;

/** The cheapest ways from one square to all the others. Squares go by their place in reading order. */
export class Ways {
  /** From a square to its neighbours, in the order of DIRECTIONS. */
  readonly offsets: readonly number[];
  private readonly costs: number[];
  /** The direction of the last step to each square. */
  private readonly last: number[];

  /** The rim of `tolls` must be blocked. */
  constructor({ width }: Grid, tolls: readonly number[], from: number) {
    const offsets = [-width, -1, width, 1];
    const costs = new Array<number>(tolls.length).fill(FAR);
    const last = new Array<number>(tolls.length).fill(0);
    // With so few squares and such even tolls, going over some twice is quicker than keeping them sorted.
    const queue = [from];
    costs[from] = 0;
    for (let head = 0; head < queue.length; head++) {
      const index = queue[head] ?? from;
      const spent = costs[index] ?? FAR;
      for (let way = 0; way < offsets.length; way++) {
        const next = index + (offsets[way] ?? 0);
        const toll = tolls[next] ?? BLOCKED;
        if (toll === BLOCKED || spent + toll >= (costs[next] ?? 0)) continue;
        costs[next] = spent + toll;
        last[next] = way;
        queue.push(next);
      }
    }
    this.offsets = offsets;
    this.costs = costs;
    this.last = last;
  }

  costTo(index: number): number {
    return this.costs[index] ?? FAR;
  }

  /** The squares on the way there, each with the direction of the step onto it. Empty if there is no way. */
  trailTo(end: number): { index: number; way: number }[] {
    const trail = [];
    for (let index = end; this.costTo(index) > 0 && this.costTo(index) < FAR; ) {
      const way = this.last[index] ?? 0;
      trail.push({ index, way });
      index -= this.offsets[way] ?? 0;
    }
    return trail.reverse();
  }
}
