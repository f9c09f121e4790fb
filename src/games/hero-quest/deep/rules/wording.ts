import { counted, listed, percent } from '../../../../engine/words.js';
import { type Effect, Effects } from '../../../../entities/effect.js';
import type { Hook } from '../../classic/content/terms.js';
import { phraseOf } from '../../classic/rules/wording.js';
import { OCCASIONS } from './battle/occasions.js';
import type { NightRulebook } from './rulebook.js';

export function signed(amount: number): string {
  return amount < 0 ? `${amount}` : `+${amount}`;
}

/** What a row of content does, such as "+4 damage when you Fight". A decision's gifts are explained too. */
export function describeEffects(
  rulebook: NightRulebook,
  { id = '', effects }: { id?: string; effects: readonly Effect<Hook>[] },
): string {
  const gifts = rulebook.content.decisions[id]?.gives?.map(rulebook.items.get) ?? [];
  const got = gifts.map((gift) => `${gift.named()} (${describeEffects(rulebook, gift)})`);
  const phrases = effects.map((effect) =>
    [nightPhraseOf(rulebook, effect), OCCASIONS[effect.when ?? '']?.words(rulebook.tale.focus)]
      .filter(Boolean)
      .join(' '),
  );
  return [...(gifts.length > 0 ? [`get ${listed(got)}`] : []), ...phrases].join(', ') || 'changes nothing';
}

/** A skill's effects and price, as in "strike, stop its move; costs 3 grit". */
export function describeSkill(
  rulebook: NightRulebook,
  skill: { effects: readonly Effect<Hook>[]; cost: number },
): string {
  return `${describeEffects(rulebook, { effects: skill.effects })}; costs ${skill.cost} ${rulebook.tale.focus}`;
}

/** What a quirk does, to follow the name of the foe that has it: "hits 25% harder and takes 20% more damage". */
export function describeQuirk(
  rulebook: NightRulebook,
  { effects }: { effects: readonly Effect<Hook>[] },
): string {
  return listed(
    effects.map((effect) => {
      const { on, plus = 0, times = 1 } = effect;
      const change = `${percent(Math.abs(times - 1))} ${times < 1 ? 'less' : 'more'} damage`;
      const [sums, products]: Partial<Record<Hook, string>>[] = [
        {
          'damage-taken': `has ${signed(-plus)} armour`,
          thorns: `costs you ${plus} health for each blow that you land`,
          feeding: `heals ${plus} health a turn`,
          pierce: `ignores ${percent(plus)} of your blocks`,
        },
        {
          attack: `deals ${change}`,
          'damage-taken': `takes ${change}`,
          poise: `needs ${change} to be stopped`,
        },
      ];
      return (times === 1 ? sums : products)?.[on] ?? `has ${nightPhraseOf(rulebook, effect)}`;
    }),
  );
}

function nightPhraseOf(rulebook: NightRulebook, effect: Effect<Hook>): string {
  const { on, plus = 0, times } = effect;
  const { tale, content } = rulebook;
  if (on === 'block' && times) {
    const usual = new Effects([content.battle.guard]).apply(on);
    return `block ${percent(Math.min(1, usual * times))}, not ${percent(usual)}`;
  }
  // Of a chance, "+50%" would read as a sum.
  if (times && on === 'chance-to-run') return phraseOf(rulebook, effect);
  if (times !== undefined && times !== 1) return scalingOf(rulebook, on, times);
  const phrases: Partial<Record<Hook, string>> = {
    attack: `${signed(plus)} damage`,
    'damage-taken': `${signed(plus)} from each blow taken`,
    blows: plus === 1 ? `${effect.when ? 'also ' : ''}strike` : `strike ${plus} times`,
    block: `block ${percent(plus)}`,
    blast: `${plus} damage to all foes`,
    burst: `${plus}x damage to all foes, past armour and at any height`,
    poison: `poison for ${percent(plus)} of your damage a turn (it fades)`,
    reflect: `return ${percent(plus)} of each attack`,
    leech: `heal ${percent(plus)} of damage dealt`,
    feeding: `heal ${plus} a turn`,
    stun: 'stop its move',
    fury: `${signed(plus)} damage for the rest of the battle`,
    sap: `cut its attack ${percent(plus)} for good, down to half`,
    edge: `your next attack +${percent(plus)}`,
    focus: `${signed(plus)} ${tale.focus}`,
    'focus-per-kill': `${signed(plus)} ${tale.focus} for each kill`,
    'focus-when-stung': `${signed(plus)} ${tale.focus} when a turn costs you ${content.night.sting} health or more`,
    'most-focus': `hold ${Math.abs(plus)} ${plus < 0 ? 'less' : 'more'} ${tale.focus}`,
    care: `townspeople heal ${Math.abs(plus)} ${plus < 0 ? 'less' : 'more'}`,
    health: `${signed(plus)} health`,
    minutes: plus < 0 ? `turn the clock back ${-plus} minutes, for fire and foes` : `takes ${plus} minutes`,
    revival: `rise from death with ${percent(plus)} health`,
    recovery: `heal ${plus} for each monster beaten`,
    hides: `${plus < 0 ? '-' : '+'}${counted(Math.abs(plus), tale.hide)} from each monster`,
    slots: `+${counted(plus, 'slot')}`,
    encounters:
      effect.becomes === undefined
        ? `${signed(Math.round(100 * plus))}% chance of monsters at each step`
        : `monsters on ${percent(effect.becomes + plus)} of steps`,
  };
  return phrases[on] ?? phraseOf(rulebook, effect);
}

function scalingOf(rulebook: NightRulebook, on: Hook, times: number): string {
  const skills = rulebook.callings.all
    .flatMap(({ skills }) => skills)
    .filter(({ effects }) => effects.some((effect) => effect.on === on));
  const nouns: Partial<Record<Hook, string>> = {
    attack: 'damage',
    'damage-taken': 'damage taken',
    reflect: 'damage returned',
    burst: `to ${listed(skills.map(({ name }) => name))}`,
    blast: 'to bombs',
    pace: 'time taken',
    scorch: 'damage from the fire',
  };
  const noun = nouns[on] ?? on.replaceAll('-', ' ');

  return times === 0 ? `no ${noun}` : `${signed(Math.round(100 * (times - 1)))}% ${noun}`;
}
