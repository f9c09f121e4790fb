import { amountOf } from '../../../../content/effect-words.js';
import { percent, pluralOf } from '../../../../engine/words.js';
import { type Effect, type EffectSource, Effects } from '../../../../entities/effect.js';
import type { Entity } from '../../../../entities/entity.js';
import type { BattleFact } from '../schema.js';
import type { QuestRulebook } from './rulebook.js';

/** "26-30", or "0". */
export function span({ low, high }: { readonly low: number; readonly high: number }): string {
  return low === high ? `${low}` : `${low}-${high}`;
}

export function phraseOf({ content, tale }: QuestRulebook, effect: Effect): string {
  const { on, plus = 0, times = 1 } = effect;
  const from = (base: number) => new Effects([{ name: on, effects: [effect] }]).apply(on, base);
  const { accuracy } = content.battle;
  const { elsewhere } = content.land.encounters;
  switch (on) {
    case 'blast':
      return 'kills at once';
    case 'healing':
      return `heals ${from(0)}`;
    case 'revival':
      return 'one more life';
    case 'gold':
      return `${from(0) < 0 ? 'lose' : 'gain'} ${Math.abs(from(0))} ${tale.gold}`;
    case 'recovery':
      return `other wins heal ${from(0)}`;
    case 'accuracy':
      return `ordinary monsters hit ${percent(from(accuracy))} of the time, not ${percent(accuracy)}`;
    case 'encounters':
      return `monsters on ${percent(from(elsewhere))} of steps outside the ${tale.ground.wild.name}, not ${percent(elsewhere)}`;
    case 'hoard':
      if (plus !== 0) return `bosses pay ${Math.abs(plus)} ${tale.gold} ${plus < 0 ? 'less' : 'more'}`;
      return `bosses pay ${from(1) === 1 ? 'in full' : changeOf(effect, tale.gold)}`;
    case 'hides':
      return `${plus > 0 ? `${plus} more ${pluralOf(tale.hide)}` : changeOf(effect, pluralOf(tale.hide))} from each monster`;
    case 'damage-taken':
      return times === 1 / 2 && plus === 0 ? 'halves wounds' : changeOf(effect, 'wounds');
    default:
      return changeOf(effect, on.replaceAll('-', ' '));
  }
}

/** "+7 slots", "2x blows". */
function changeOf(effect: Effect, noun: string): string {
  return `${amountOf(effect)} ${noun}`;
}

export function onDrink(
  { items }: QuestRulebook,
  { item, healed, spilled }: Extract<BattleFact, { type: 'drank' }>,
): string {
  return `You use ${items.get(item).named()}: +${healed} health${spilled > 0 ? `, ${spilled} wasted` : ''}.`;
}

/** What an item or a decision does, such as "2x blows; 1.5x chance to run". */
export function summaryOf(rulebook: QuestRulebook, { effects }: EffectSource): string {
  return effects.map((effect) => phraseOf(rulebook, effect)).join('; ') || 'changes nothing';
}

/** An estimated chance: "about 80%", "over 99%". */
export function roughly(chance: number): string {
  return `about ${percent(chance)}`.replace('about >', 'over ').replace('about <', 'under ');
}

export function marked({ name, symbol }: Pick<Entity, 'name' | 'symbol'>): string {
  return `${name} (${symbol})`;
}
