/**
 * A change to one number of the rules, as content writes it. The `Hook` names that number, such as
 * `damage-taken`. Something that happens at a certain moment is a number too, which is usually 0.
 */
export interface Effect<Hook extends string = string> {
  readonly on: Hook;
  readonly becomes?: number;
  readonly plus?: number;
  readonly times?: number;
  readonly atMost?: number;
  /** Names a condition, such as `wounded`, without which it does nothing. */
  readonly when?: string;
}

/** Whatever has effects: an item, a trait, a decision, a move. */
export interface EffectSource<Hook extends string = string> {
  readonly name: string;
  readonly effects: readonly Effect<Hook>[];
}

/** All that bears on one creature. The rules, the odds, the hints and the wording all ask it. */
export class Effects<Hook extends string = string> {
  /** Judges the `when` of an effect. No condition holds until a game says how to tell. */
  holds: (condition: string) => boolean = () => false;
  private readonly sources: EffectSource<Hook>[];

  constructor(sources: Iterable<EffectSource<Hook>> = []) {
    this.sources = [...sources];
  }

  add(source: EffectSource<Hook>): void {
    this.sources.push(source);
  }

  remove(source: EffectSource<Hook>): void {
    const index = this.sources.lastIndexOf(source);
    // What comes and goes with each blow is last, and popping it makes no garbage.
    if (index === this.sources.length - 1) this.sources.pop();
    else if (index >= 0) this.sources.splice(index, 1);
  }

  /** @internal Adds `source` for just as long as `work` takes: for one blow, or to see what it would change. */
  during<T>(source: EffectSource<Hook> | undefined, work: () => T): T {
    if (!source) return work();
    this.add(source);
    try {
      return work();
    } finally {
      this.remove(source);
    }
  }

  /** @internal Sets `source` aside for just as long as `work` takes. */
  without<T>(source: EffectSource<Hook>, work: () => T): T {
    const index = this.sources.lastIndexOf(source);
    if (index < 0) return work();
    this.sources.splice(index, 1);
    try {
      return work();
    } finally {
      this.sources.splice(index, 0, source);
    }
  }

  /** What `base` comes to. Sums come before products and limits last, so the order of sources rarely matters. */
  apply(hook: Hook, base = 0): number {
    let value = base;
    let plus = 0;
    let times = 1;
    let limit = Infinity;
    for (const { effects } of this.sources) {
      for (const effect of effects) {
        if (effect.on !== hook || (effect.when !== undefined && !this.holds(effect.when))) continue;
        value = effect.becomes ?? value;
        plus += effect.plus ?? 0;
        times *= effect.times ?? 1;
        limit = Math.min(limit, effect.atMost ?? limit);
      }
    }
    return Math.min(limit, (value + plus) * times);
  }

  /** The sources that change this number, for wording that says why. */
  sourcesOf(hook: Hook): EffectSource<Hook>[] {
    return this.sources.filter(({ effects }) => effects.some(({ on }) => on === hook));
  }
}
