import type { Frame } from '../../engine/frame.js';

const FIRST_OF_A_KIND = 2;
const ONE_IN = 10;

/** Picks the turns worth a close look: the first few with each kind of event in each phase, and a sample of the rest. */
export class Novelty {
  private readonly seen = new Map<string, number>();

  isWorthALook({ phase, status, events }: Frame): boolean {
    const turns = this.count(phase);
    const kinds = [...new Set(events.map(({ type }) => type))].map((type) => this.count(`${phase} ${type}`));
    return Math.min(turns, ...kinds) <= FIRST_OF_A_KIND || turns % ONE_IN === 0 || status !== 'playing';
  }

  private count(kind: string): number {
    const count = (this.seen.get(kind) ?? 0) + 1;
    this.seen.set(kind, count);
    return count;
  }
}
