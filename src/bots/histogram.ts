import type { Bin } from './report.js';

const MOST_KEPT = 1000;
const MOST_SHOWN = 16;

/** Counts whole numbers in bounded memory: when they spread too far, neighbouring counts are merged. */
export class Histogram {
  /** By each bin's lowest value divided by `width`. */
  private counts = new Map<number, number>();
  private width = 1;
  private lowest = Number.POSITIVE_INFINITY;
  private highest = Number.NEGATIVE_INFINITY;

  add(value: number): void {
    this.lowest = Math.min(this.lowest, value);
    this.highest = Math.max(this.highest, value);
    while (this.binsOf(this.width) > MOST_KEPT) {
      this.counts = this.merged(10);
      this.width *= 10;
    }
    const bin = Math.floor(value / this.width);
    this.counts.set(bin, (this.counts.get(bin) ?? 0) + 1);
  }

  /** Few enough bins to draw, each 1, 2, 5, 10, 20... wide, from the lowest value to the highest. */
  bins(): Bin[] {
    if (this.counts.size === 0) return [];
    const factor =
      [1, 2, 5, 10, 20, 50].find((times) => this.binsOf(this.width * times) <= MOST_SHOWN) ?? 100;
    const width = this.width * factor;
    const counts = this.merged(factor);
    const first = Math.floor(this.lowest / width);
    return Array.from({ length: this.binsOf(width) }, (_, index) => {
      const from = (first + index) * width;
      return { from, to: from + width - 1, games: counts.get(first + index) ?? 0 };
    });
  }

  private binsOf(width: number): number {
    return Math.floor(this.highest / width) - Math.floor(this.lowest / width) + 1;
  }

  private merged(factor: number): Map<number, number> {
    const merged = new Map<number, number>();
    for (const [bin, count] of this.counts) {
      const wider = Math.floor(bin / factor);
      merged.set(wider, (merged.get(wider) ?? 0) + count);
    }
    return merged;
  }
}
