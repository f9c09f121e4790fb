import { listed } from '../../engine/words.js';
import type { Effect } from '../../entities/effect.js';
import type { HookTable } from '../../entities/hooks.js';
import type { Location } from '../location.js';
import { group, optional } from './groups.js';
import { list } from './lists.js';
import { decimal } from './numbers.js';
import type { Shape } from './shape.js';
import { oneOf } from './texts.js';

const MOST_EFFECTS = 10;

/** Whose effects these are, and what they may say. */
export interface EffectRules<Hook extends string, Carrier extends string> {
  readonly hooks: HookTable<Hook, Carrier>;
  readonly carrier: NoInfer<Carrier>;
  /** The largest number that an effect may have. */
  readonly most: number;
  /** The hooks that are allowed, if that is more than the carrier can use. `check` warns of the rest. */
  readonly allowed?: readonly NoInfer<Hook>[];
}

/** The keys of an Effect. A rule set with conditions adds its own `when`. */
export function effectFields<Hook extends string, Carrier extends string>(rules: EffectRules<Hook, Carrier>) {
  const { most } = rules;
  return {
    on: hookName(rules),
    becomes: optional(decimal(0, most).about('Replaces the value')),
    plus: optional(decimal(-most, most).about('Is added to the value')),
    times: optional(decimal(0, 20).about('Multiplies the value, after every "plus" is added')),
    atMost: optional(decimal(0, most).about('The upper limit of the value, applied last')),
  };
}

export function effectList<E extends Effect>(effect: Shape<E>): Shape<readonly E[]> {
  const doesSomething = ({ becomes, plus, times, atMost }: E, location: Location) => {
    if ((becomes ?? plus ?? times ?? atMost) === undefined && !location.isFaulty)
      location.fault('changes nothing. Give it plus, times, becomes or atMost.');
  };
  return list(effect.where(doesSomething), MOST_EFFECTS);
}

/** A list of effects that have no conditions. */
export function effectsOf<Hook extends string, Carrier extends string>(
  rules: EffectRules<Hook, Carrier>,
): Shape<readonly Effect<Hook>[]> {
  return effectList(group(effectFields(rules)));
}

function hookName<Hook extends string, Carrier extends string>(
  rules: EffectRules<Hook, Carrier>,
): Shape<Hook> {
  const { hooks, carrier } = rules;
  const usable = hooks.carriedBy(carrier);
  const [first, ...others] = rules.allowed ?? usable;
  if (!first) throw new RangeError(`No hook is carried by ${carrier}.`);
  const whereItWorks = (hook: Hook) => {
    const { carriers } = hooks.rows[hook];
    return carriers.length > 0 ? `It works only on: ${listed(carriers, 'or')}` : 'These rules never read it';
  };
  const meaningOf = (hook: Hook) =>
    usable.includes(hook) ? hooks.rows[hook].meaning : `Does nothing here. ${whereItWorks(hook)}`;
  return oneOf([first, ...others])
    .about('The value that this effect changes')
    .explaining(Object.fromEntries([first, ...others].map((hook) => [hook, meaningOf(hook)])))
    .where((hook, location) => {
      if (!usable.includes(hook))
        location.warn('dead-effect', `is ${hook}, which does nothing here. ${whereItWorks(hook)}.`);
    });
}
