import { counted, listed, percent, pluralOf } from '../../../../engine/words.js';
import type { NightRulebook } from '../rules/rulebook.js';
import { describeEffects } from '../rules/wording.js';

export function rulesOf(rulebook: NightRulebook): string[] {
  const { tale, content, taleBosses, guard, handicaps } = rulebook;
  const { minutes, growth, healing, scorch, tiredBlock } = content.night;
  const burdens = content.handicaps
    .slice(0, handicaps.length)
    .map(({ name, summary }) => `${name} (${summary})`);
  return [
    `Save ${tale.land} from ${counted(taleBosses, 'boss', 'bosses')}. W, A, S and D walk. The mapmaker (M) marks everything, a guide (G) marks the next boss and knows a way to beat it, and the store ($) takes ${pluralOf(tale.hide)} as ${tale.gold}.`,
    `A step takes ${minutes.step} minutes, and a turn of battle ${minutes.turn}. Each hour the fire moves out a square, bosses grow ${percent(growth.boss)}, and monsters ${percent(growth.monster)}. A step into the fire costs ${scorch} health. Side sites (!) each offer a bargain, until they burn.`,
    `Wounds last. Each townsperson can patch you up once, for ${healing.care} health and all your ${tale.focus}. A level heals ${healing.level} and brings a perk. Beating a boss heals ${healing.boss}, restores your ${tale.focus} and restocks the store. Hunting finds a fight at once, at a price in time.`,
    `In battle you act, and then each foe makes the move that it shows. Nothing is rolled but which move comes next, and whether you get away if you run. Each choice shows what the whole turn would come to, with the change in your ${tale.focus} in brackets. Guard will ${describeEffects(rulebook, guard)} of each blow, but any block is ${percent(1 - tiredBlock)} weaker on the turn after another.`,
    `Skills cost ${tale.focus}, which each calling earns in its own way. Armour stops only weapons: bombs, poison, bursts and returned blows go past it, and reach a foe in the air. The journal (j) lists all that you have.`,
    'A boss changes its ways at half health, and heals fully if you run.',
    ...(burdens.length > 0 ? [`Tonight's handicaps: ${listed(burdens)}.`] : []),
    `You score ${content.score.boss} a boss and ${content.score.level} a level. Finishing adds ${content.score.win}, and more for few turns and little waste.`,
  ];
}
