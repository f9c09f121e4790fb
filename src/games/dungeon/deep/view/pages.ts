import { type Line, toned } from '../../../../engine/line.js';
import { capitalised, counted, listed, pluralOf, withArticle } from '../../../../engine/words.js';
import type { DilemmaOption } from '../content/shape.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView } from '../schema.js';
import type { Phrases } from './phrases.js';
import { partyShown } from './power.js';

export function rulesOf(rulebook: DeepDungeonRulebook, view: DeepView): string[] {
  const { places, evolveAt, oil, darkness, breeds, dazzle, words } = rulebook.content;
  const [boss, foes] = [rulebook.bossIn(view), pluralOf(words.foe)];
  const handicaps = rulebook.handicaps.map(({ name, summary }) => `${name} (${summary})`);
  const hasStairs = rulebook.depth > 1;
  const goal = hasStairs ? `Go down through ${counted(rulebook.depth, 'floor')}, and get` : 'Get';
  const supplies = hasStairs
    ? `At each stair everyone eats a supper, which heals half as much. If it is short, nobody heals, and everyone loses ${rulebook.content.hunger} health for each food missing. The stair also gives oil and a relic, and so does each floor's ${words.casket} give a relic.`
    : `The ${words.casket} gives a relic.`;
  return [
    `${goal} past ${boss.name}, who ${boss.summary}. You lose if your last monster falls.`,
    `Each step burns oil, and so does each turn of a battle. With none, everyone loses 1 health every ${counted(rulebook.base('dark-steps'), 'step')}, and ${darkness.summary}. You see by the lantern, and hear monsters, ${foes} and ${pluralOf(words.casket)} through walls.`,
    `Step on a monster to catch it, for ${rulebook.base('bait')} food and ${oil.coaxing} oil. The party has ${places} places, and a swap costs ${rulebook.content.partingGift} more food. ${evolveAt[0]} of a kind can evolve, which heals them, or you can hold out for ${evolveAt[1]} and a special form.`,
    `Wounds last. A meal heals ${rulebook.base('meal')}. ${supplies}`,
    `In battle, Fight is a blow by the monster in front. Any monster can use its own move instead, and then rests it for ${counted(rulebook.base('rest'), 'turn')}. Whoever acts steps in front, and takes the foe's answer. Between battles, Front puts whom you like there, for nothing. No dice are rolled: each choice says just what it will do, over the whole turn, with any healing taken off the damage.`,
    `A foe's moves go round in order, with 1 more power each time round. One that has not noticed you loses its first move, but none can be stopped twice running. Whoever strikes the winning blow grows. Fleeing burns ${oil.flare} oil, and blinds the foe for ${counted(dazzle, 'step')}.`,
    `Wait lets the ${foes} move while you stand still, and burns oil as a step does. Lure is a whistle that brings the ${foes} in earshot to where you stand, so that you can be somewhere else. Doors hide you from those that look.`,
    ...furtherRules(rulebook),
    ...Object.values(breeds).map(
      ({ name, symbol, summary }) => `${capitalised(withArticle(name))} (${symbol}) ${summary}.`,
    ),
    ...(handicaps.length > 0 ? [`Handicaps: ${listed(handicaps)}.`] : []),
  ];
}

/** Those that only some dungeons have a use for. */
function furtherRules({ content, bosses }: DeepDungeonRulebook): string[] {
  const { floors, dilemmas, guardians, foeMoves } = content;
  const effects = [
    ...[...bosses, ...Object.values(guardians), ...Object.values(foeMoves)].flatMap(({ effects }) => effects),
    ...floors.flatMap(({ onOctopods }) => onOctopods),
  ];
  return [
    floors.some(({ stairs }) => stairs === 2) &&
      'Two stairs lead to different floors, and you may take only one. The Outlook page says what lies below each.',
    floors.some(({ guardian }) => guardian) &&
      "A guardian stands on its stair until it is beaten, and you can't flee from it. The Outlook page gives its strength, its reward, and an estimate of your chances.",
    Object.keys(dilemmas).length > 0 &&
      `Some squares make you an offer. Take one option, or walk away and come back. The Outlook page gives all the prices on this floor.${leaderRule(Object.values(dilemmas).flatMap(({ options }) => options))}`,
    effects.some(({ on }) => on === 'spikes') &&
      'A foe with spikes costs a monster that much health for each blow that hurts it. Venom and thorns cost nothing.',
  ].filter((rule) => rule !== false);
}

/** Names only what these options really do to the monster in front. */
function leaderRule(options: readonly DilemmaOption[]): string {
  const fates = [
    options.some(({ price }) => price?.monster) && 'given up',
    options.some(({ gain }) => gain?.growth) && 'grown',
    options.some(({ gain }) => gain?.kin) && 'matched',
  ].filter((fate) => fate !== false);
  return fates.length > 0 ? ` A monster that is ${listed(fates, 'or')} is the one in front.` : '';
}

export function partyPage(rulebook: DeepDungeonRulebook, phrases: Phrases, view: DeepView): Line[] {
  const members = partyShown(rulebook, view).flatMap((member): Line[] => [
    [
      toned(rulebook.kind(member.kind).tone ?? 'strong', `${member.name} the ${rulebook.form(member).name}`),
      `: health ${member.health} of ${member.maxHealth}, power ${member.power}`,
    ],
    `  ${phrases.move(member)}. ${capitalised(phrases.quirk(member.quirk))}.`,
  ]);
  const relics = view.relics.map(
    (id): Line => [toned('treasure', rulebook.relic(id).name), `: ${rulebook.relic(id).summary}`],
  );
  const fallen = view.fallen.length > 0 ? [`Lost: ${listed(view.fallen)}.`] : [];
  const parts = [members, relics, fallen].filter((part) => part.length > 0);
  return parts.flatMap((part, index) => (index > 0 ? ['', ...part] : part));
}
