import type { Moment } from './moment.js';

/** A bot that wanders needs longer to find something new, the more places there are to go back to. */
const PATIENCE = { turns: 30, perMoment: 4 };

/** Notices when one game has stopped showing anything new, as when a bot paces between two squares. */
export class Rut {
  private readonly seen = new Set<string>();
  private repeats = 0;

  get isDeep(): boolean {
    return this.repeats > PATIENCE.turns + PATIENCE.perMoment * this.seen.size;
  }

  /** Takes note of `moment`, and says whether it is the first of its kind. */
  isLeftBy({ after, saved }: Moment): boolean {
    const key = JSON.stringify([{ ...after, turn: 0 }, saved().live.state]);
    this.repeats = this.seen.has(key) ? this.repeats + 1 : 0;
    this.seen.add(key);
    return this.repeats === 0;
  }
}
