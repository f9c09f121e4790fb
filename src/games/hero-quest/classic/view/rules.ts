import { percent, pluralOf } from '../../../../engine/words.js';
import { Effects } from '../../../../entities/effect.js';
import type { ClassicQuestRulebook } from '../rules/rulebook.js';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five'];

export function rulesOf(rulebook: ClassicQuestRulebook): string[] {
  const { tale, content, taleBosses } = rulebook;
  const { hide, gold } = tale;
  const { sight, encounters } = content.land;
  const guarding = new Effects([content.battle.guard]).apply('damage-taken', 2) === 1 ? 'halves' : 'softens';
  return [
    `Save ${tale.land} from ${NUMBERS[taleBosses] ?? taleBosses} ${taleBosses === 1 ? 'boss' : 'bosses'}. The goal always says what to do next. W, A, S and D walk.`,
    `Townspeople show from ${sight} squares away. Step on one to talk and be healed for free. The mapmaker (M) marks them all, a guide (G) marks the next boss, and the store ($) takes ${pluralOf(hide)} as ${gold}, one for one.`,
    `Monsters are never on the map. You meet one on ${percent(encounters.elsewhere)} of steps, or ${percent(encounters.wild)} in the ${tale.ground.wild.name}. Beating it gives ${pluralOf(hide)} and experience, and a new level heals you.`,
    `In battle you act and then the foe does, though a quicker monster opens with a free blow. The attack shown is always that of its very next blow. Guard ${guarding} a blow, and staggers a foe that lunges. Running is easier from a monster that faces away, and certain when it faces the opposite way.`,
    itemRulesOf(rulebook),
    'No luck beats a boss without the right kit, so listen to the guides. You can size one up and retreat for nothing. Bosses never miss, and heal fully if you run.',
    `You score ${content.score.boss} a boss and ${content.score.level} a level. Finishing adds ${content.score.win}, and more for few turns and little waste.`,
  ];
}

function itemRulesOf({ content: { hero }, stock, potions, bombs, revivers }: ClassicQuestRulebook): string {
  const bags = stock
    .filter((ware) => ware.affects('slots'))
    .map((bag) => `, and ${bag.named()} ${bag.apply('slots')} more`);
  const uses = [
    ...potions.map(
      (potion) => `${potion.named()} heals ${potion.healing < hero.health ? potion.healing : 'all'}`,
    ),
    ...bombs.map((bomb) => `and ${bomb.named()} kills anything but a boss`),
  ];
  const revivals = revivers.map((reviver) => {
    const { limit } = reviver.row;
    return ` If you die, ${reviver.named()} raises you by itself${limit ? `; you can carry ${limit}` : ''}.`;
  });
  return `Your pockets hold ${hero.slots} items${bags.join('')}. Using one takes your turn: ${uses.join(', ')}.${revivals.join('')}`;
}
