import type { Frame } from '../engine/frame.js';

const FIRST_OF_A_KIND = 2;
const ONE_IN = 8;

/** Picks the turns worth a close look: the first few of each kind, and one in every so many after those. */
export class Novelty {
  private readonly seen = new Map<string, number>();

  isWorthALook({ phase, status, events }: Frame): boolean {
    const kind = [phase, ...new Set(events.map(({ type }) => type))].join();
    const count = (this.seen.get(kind) ?? 0) + 1;
    this.seen.set(kind, count);
    return count <= FIRST_OF_A_KIND || count % ONE_IN === 0 || status !== 'playing';
  }
}
