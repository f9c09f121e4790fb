import { required } from '../engine/errors.js';
import { type Conditions, type Effects, LARGEST_AMOUNT } from './effect.js';

/** One number of the rules that effects can change. */
export interface HookRow<Carrier extends string = string> {
  /** What the number is, for the author of a pack. */
  readonly meaning: string;
  /** The kinds of content whose effects on it are ever read, such as `relic`. */
  readonly carriers: readonly Carrier[];
  /** Whatever the effects add up to, it stays within these. The defaults are 0 and a million. */
  readonly least?: number;
  readonly most?: number;
  /** Whether it is rounded, as a count of health or blows is. */
  readonly isWhole?: boolean;
}

type Limits = Required<Pick<HookRow, 'least' | 'most' | 'isWhole'>>;

/** All the hooks of one rule set. Its rules, its pack schema and `check` all read this one table. */
export class HookTable<Hook extends string = string, Carrier extends string = string> {
  readonly names: readonly Hook[];
  private readonly limits = new Map<Hook, Limits>();

  constructor(readonly rows: Readonly<Record<Hook, HookRow<Carrier>>>) {
    this.names = Object.keys(rows) as Hook[];
    for (const hook of this.names) {
      const { least = 0, most = LARGEST_AMOUNT, isWhole = false } = rows[hook];
      this.limits.set(hook, { least, most, isWhole });
    }
  }

  carriedBy(carrier: Carrier): Hook[] {
    return this.names.filter((hook) => this.rows[hook].carriers.includes(carrier));
  }

  /** What `effects` make of `base`, within the hook's limits. */
  read(hook: Hook, effects: Pick<Effects<Hook>, 'apply'>, base = 0, conditions?: Conditions): number {
    const { least, most, isWhole } = required(this.limits.get(hook), 'such hook');
    const value = Math.max(least, Math.min(most, effects.apply(hook, base, conditions)));
    return isWhole ? Math.round(value) : value;
  }
}
