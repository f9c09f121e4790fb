import { capitalised, counted, listed, percent } from '../../../../engine/words.js';
import { type Effect, type EffectSource, Effects } from '../../../../entities/effect.js';
import { phraseOf } from '../../shared/rules/wording.js';
import { damageCapOf, openingOf } from '../content/hooks.js';
import { CONDITION_RULES } from './battle/conditions.js';
import { heroStatsOf } from './battle/turn.js';
import type { DeepAdventurer } from './hero.js';
import type { BattleAction, DeepQuestRulebook } from './rulebook.js';

export function signed(amount: number): string {
  return amount < 0 ? `${amount}` : `+${amount}`;
}

/** What a row of content does, such as "+4 damage when you Fight". A decision's gifts are explained too. */
export function describeEffects(
  rulebook: DeepQuestRulebook,
  { id = '', effects }: { id?: string; effects: readonly Effect[] },
): string {
  const gifts = rulebook.content.decisions[id]?.gives?.map(rulebook.items.get) ?? [];
  const got = gifts.map((gift) => `${gift.named()} (${describeEffects(rulebook, gift)})`);
  const phrases = effects.map((effect) => describeEffect(rulebook, effect));
  return [...(gifts.length > 0 ? [`get ${listed(got)}`] : []), ...phrases].join(', ') || 'changes nothing';
}

/** The form of the hero that an effect waits for, if any. */
function formFor({ tale }: DeepQuestRulebook, when: string | undefined) {
  return when === 'healthy' || when === 'wounded' ? tale.forms?.[when] : undefined;
}

/** "as the wolf", or "when you Fight". */
export function describeCondition(rulebook: DeepQuestRulebook, when = ''): string | undefined {
  const form = formFor(rulebook, when);
  return form ? `as ${form.name}` : CONDITION_RULES[when]?.words(rulebook.tale.focus);
}

/** Gains that would read as coming once, on taking a form. */
const GAINED_EACH_TURN = ['focus', 'fury', 'edge', 'takings'];

function describeEffect(rulebook: DeepQuestRulebook, effect: Effect): string {
  const { on, when } = effect;
  const [phrase, condition] = [deepPhraseOf(rulebook, effect), describeCondition(rulebook, when)];
  if (!condition) return phrase;
  const isRepeated = formFor(rulebook, when) && GAINED_EACH_TURN.includes(on);
  return isRepeated ? `each turn ${condition}: ${phrase}` : `${phrase} ${condition}`;
}

/** "12", or for a hero with two forms "6, or 18 as the wolf". */
export function describeMight(hero: DeepAdventurer): string {
  const { forms } = hero.rulebook.tale;
  return forms
    ? `${hero.mightWhen('healthy')}, or ${hero.mightWhen('wounded')} as ${forms.wounded.name}`
    : `${hero.might}`;
}

/** An action as this hero would be told of it outside battle: its block counts their gear and their form. */
export function withGear<A extends EffectSource>(hero: DeepAdventurer, action: A): A {
  const conditions = new Set([hero.healthCondition]);
  const { block } = hero.effects.during(action, () => heroStatsOf(hero, conditions, false));
  return withBlock(action, block);
}

/** An action with its block replaced by the share that it really turns aside. */
export function withBlock<A extends EffectSource>(action: A, block: number): A {
  const effects = action.effects.map((effect) =>
    effect.on === 'block' && effect.plus ? { ...effect, plus: block } : effect,
  );
  return { ...action, effects };
}

/** An action with what it costs replaced by what the hero would really pay. */
export function withPrice(action: BattleAction, price: number): BattleAction {
  if (price === action.price) return action;
  const effects = action.effects.map((effect) =>
    effect.on === 'takings' && effect.plus === -action.price ? { ...effect, plus: -price } : effect,
  );
  return { ...action, effects };
}

/**
 * A skill's effects and price, as in "strike, stop its move; costs 3 grit". What only one of the hero's
 * forms does is set apart, as in "strike; as the wolf: stop its move; costs 3 wit".
 */
export function describeSkill(
  rulebook: DeepQuestRulebook,
  skill: { effects: readonly Effect[]; cost: number },
): string {
  const { forms, focus } = rulebook.tale;
  const parts = [undefined, ...Object.values(forms ?? {})].flatMap((form) => {
    const effects = skill.effects.filter((effect) => formFor(rulebook, effect.when) === form);
    if (effects.length === 0) return [];
    if (!form) return describeEffects(rulebook, { effects });
    return `as ${form.name}: ${effects.map((effect) => deepPhraseOf(rulebook, effect)).join(', ')}`;
  });
  return `${parts.join('; ') || describeEffects(rulebook, { effects: [] })}; costs ${skill.cost} ${focus}`;
}

/**
 * What a quirk does, to follow the name of the foe that has it: "hits 25% harder and takes 20% more damage".
 * `usual` are the effects that the foe has without it.
 */
export function describeQuirk(
  rulebook: DeepQuestRulebook,
  { effects }: { effects: readonly Effect[] },
  usual: readonly Effect[] = [],
): string {
  return listed(
    effects.map((effect) => {
      const { on, plus = 0, times = 1 } = effect;
      const alone = new Effects([{ name: on, effects: [effect] }]);
      const cap = damageCapOf(alone);
      if (cap !== undefined)
        return `takes at most ${cap} from a blow${openingOf(alone) === 0 ? ', and nothing from blasts or returned blows' : ''}`;
      const change = `${percent(Math.abs(times - 1))} ${times < 1 ? 'less' : 'more'} damage`;
      const more = usual.some((other) => other.on === on) ? ' more' : '';
      const [sums, products]: Partial<Record<string, string>>[] = [
        {
          'damage-taken': `has ${signed(-plus)} armour`,
          thorns: `costs you ${plus}${more} health for each blow that you land`,
          feeding: `heals ${plus}${more} health a turn`,
          pierce: `ignores ${percent(plus)}${more} of your blocks`,
          theft: `steals ${plus}${more} ${rulebook.tale.gold} with each unblocked hit`,
          soothe: `heals you ${plus}${more} on each turn that you don't block`,
        },
        {
          attack: `deals ${change}`,
          'damage-taken': `takes ${change}`,
          poise: `needs ${change} to be stopped`,
        },
      ];
      const phrase = isPlain(effect) ? (times === 1 ? sums : products)?.[on] : undefined;
      return phrase ?? `has ${deepPhraseOf(rulebook, effect)}`;
    }),
  );
}

/** Whether it only adds or only multiplies, which is all that the phrases below can say. */
function isPlain({ becomes, plus, times, atMost }: Effect): boolean {
  return (becomes ?? atMost) === undefined && (plus === undefined || times === undefined);
}

function deepPhraseOf(rulebook: DeepQuestRulebook, effect: Effect): string {
  const { on, plus = 0, times } = effect;
  const { tale, content } = rulebook;
  if (on !== 'encounters' && !isPlain(effect)) return phraseOf(rulebook, effect);
  if (on === 'block' && times) {
    const usual = new Effects([content.battle.guard]).apply(on);
    return `block ${percent(Math.min(1, usual * times))}, not ${percent(usual)}`;
  }
  // Of a chance, "+50%" would read as a sum.
  if (times && on === 'chance-to-run') return phraseOf(rulebook, effect);
  if (times !== undefined && times !== 1) return scalingOf(rulebook, on, times);
  const phrases: Partial<Record<string, string>> = {
    // A form may multiply what is added.
    attack: `${signed(plus)} ${tale.forms ? 'base ' : ''}damage`,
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
    heft: `${signed(plus)} damage for each 10 ${tale.gold} that you carry`,
    takings: `${plus < 0 ? 'pay' : 'gain'} ${Math.abs(plus)} ${tale.gold}`,
    fury: `${signed(plus)} damage for the rest of the battle`,
    sap: `cut its attack ${percent(plus)} for good, down to half`,
    edge: `your next attack +${percent(plus)}`,
    focus: `${signed(plus)} ${tale.focus}`,
    'focus-per-kill': `${signed(plus)} ${tale.focus} for each kill`,
    'focus-when-stung': `${signed(plus)} ${tale.focus} when a turn costs you ${content.night.sting} health or more`,
    'most-focus': `hold ${Math.abs(plus)} ${plus < 0 ? 'less' : 'more'} ${tale.focus}`,
    care: `townspeople heal ${Math.abs(plus)} ${plus < 0 ? 'less' : 'more'}`,
    health: `${signed(plus)} health`,
    minutes: plus < 0 ? `gain ${-plus} minutes on fire and foes` : `takes ${plus} minutes`,
    revival: `rise from death with ${percent(plus)} health`,
    recovery: `heal ${plus} for each monster beaten`,
    hides: `${plus < 0 ? '-' : '+'}${counted(Math.abs(plus), tale.hide)} from each monster`,
    slots: `${plus < 0 ? '-' : '+'}${counted(Math.abs(plus), 'slot')}`,
    encounters:
      effect.becomes === undefined
        ? `${signed(Math.round(100 * plus))}% chance of monsters at each step`
        : `monsters on ${percent(effect.becomes + plus)} of steps`,
  };
  return phrases[on] ?? phraseOf(rulebook, effect);
}

function scalingOf(rulebook: DeepQuestRulebook, on: string, times: number): string {
  const skills = rulebook.callings.all
    .flatMap(({ skills }) => skills)
    .filter(({ effects }) => effects.some((effect) => effect.on === on));
  const nouns: Partial<Record<string, string>> = {
    attack: 'damage',
    'damage-taken': 'damage taken',
    reflect: 'damage returned',
    burst: `to ${listed(skills.map(({ name }) => name)) || 'bursts'}`,
    blast: 'to bombs',
    pace: 'time taken',
    scorch: `damage from ${rulebook.tale.ground.fire.name}`,
  };
  const noun = nouns[on] ?? on.replaceAll('-', ' ');

  return times === 0 ? `no ${noun}` : `${signed(Math.round(100 * (times - 1)))}% ${noun}`;
}

/** Each rule in a line, told once, when it first matters. */
export const LESSONS = {
  battle: ({ rulebook: { tale } }) =>
    `Each choice shows how the turn will go. Brackets show ${tale.focus} won or spent.`,
  pair: () => 'All of them act each turn. Changing target (t) is free.',
  tired: ({ rulebook: { content } }) =>
    `Blocking tires you: next turn, a block is ${percent(1 - content.night.tiredBlock)} weaker.`,
  fire: ({ rulebook: { content } }) =>
    `Each step and turn takes time, and each hour bosses grow ${percent(content.night.growth.boss)}.`,
  scorch: ({ rulebook: { tale } }) =>
    `${capitalised(tale.ground.fire.name)} never kills you, and never burns the ${tale.ground.wet.name}.`,
  care: (hero) =>
    `Each townsperson can patch you up (r) just once: +${hero.care} health and full ${hero.rulebook.tale.focus}.`,
  sites: ({ rulebook: { tale } }) =>
    `Places marked ! need someone, until ${tale.ground.fire.name} gets there.`,
  boss: () => 'A boss changes its ways at half health.',
} satisfies Record<string, (hero: DeepAdventurer) => string>;

export type LessonId = keyof typeof LESSONS;
