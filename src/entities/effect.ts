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

/** Whatever has effects: an item, a trait, a decision, a move. They are read once, when it is added. */
export interface EffectSource<Hook extends string = string> {
  readonly name: string;
  readonly effects: readonly Effect<Hook>[];
}

/** The conditions that hold at some moment, such as `wounded`. A Set of their names will do. */
export interface Conditions {
  has(condition: string): boolean;
}

/** An effect in force. Effects of one shape are several times quicker to add up. */
interface Change<Hook extends string> {
  readonly source: EffectSource<Hook>;
  readonly on: Hook;
  readonly when: string | undefined;
  readonly becomes: number | undefined;
  readonly plus: number | undefined;
  readonly times: number | undefined;
  readonly atMost: number | undefined;
}

export const LARGEST_AMOUNT = 1_000_000;

/** All that bears on one creature. The rules, the odds, the hints and the wording all ask it. */
export class Effects<Hook extends string = string> {
  /** Those of one source stand together. The list is replaced and never edited, so a change is easy to take back. */
  private changes: readonly Change<Hook>[] = [];

  constructor(sources: readonly EffectSource<Hook>[] = []) {
    for (const source of sources) this.add(source);
  }

  add(source: EffectSource<Hook>): void {
    const changes = [...this.changes];
    for (const { on, when, becomes, plus, times, atMost } of source.effects)
      changes.push({ source, on, when, becomes, plus, times, atMost });
    this.changes = changes;
  }

  /** If `source` was added more than once, this removes the latest. */
  remove(source: EffectSource<Hook>): void {
    const { length } = source.effects;
    const last = this.changes.findLastIndex((change) => change.source === source);
    if (last >= 0) this.changes = this.changes.toSpliced(last + 1 - length, length);
  }

  /** @internal Adds `source` for just as long as `work` takes: for one blow, or to see what it would change. */
  during<T>(source: EffectSource<Hook> | undefined, work: () => T): T {
    if (!source) return work();
    const before = this.changes;
    this.add(source);
    const added = this.changes;
    try {
      return work();
    } finally {
      if (this.changes === added) this.changes = before;
      else this.remove(source);
    }
  }

  /** @internal Sets `source` aside for just as long as `question` takes. */
  without<T>(source: EffectSource<Hook>, question: () => T): T {
    const { changes } = this;
    this.remove(source);
    try {
      return question();
    } finally {
      this.changes = changes;
    }
  }

  /** What `base` comes to. Sums come before products and limits last, so the order of sources rarely matters. */
  apply(hook: Hook, base = 0, conditions?: Conditions): number {
    let value = base;
    let plus = 0;
    let times = 1;
    let limit = Infinity;
    for (const change of this.changes) {
      if (change.on !== hook) continue;
      if (change.when !== undefined && !conditions?.has(change.when)) continue;
      value = change.becomes ?? value;
      plus += change.plus ?? 0;
      times *= change.times ?? 1;
      limit = Math.min(limit, change.atMost ?? limit);
    }
    return Math.min(limit, (value + plus) * times);
  }

  /** The sources that change this number, for wording that says why. */
  sourcesOf(hook: Hook): EffectSource<Hook>[] {
    const sources: EffectSource<Hook>[] = [];
    for (const { on, source } of this.changes)
      if (on === hook && !sources.includes(source)) sources.push(source);
    return sources;
  }
}
