import { percent } from '../../../engine/words.js';
import type { HeroQuestFrame } from '../frame.js';
import { HEALING, MOST_PHOENIX_DOWNS, POCKET_SLOTS, SATCHEL_SLOTS } from '../items.js';
import { POINTS } from '../score.js';
import { named } from '../story/phrases.js';
import { TALES } from '../story/settings.js';
import { ENCOUNTER_CHANCE, SIGHT } from '../world/ground.js';

export function rulesOf({ view }: HeroQuestFrame): string[] {
  const tale = TALES[view.setting];
  const { hide, gold, items } = tale;
  return [
    `Save ${tale.land} from three bosses. The goal always says what to do next. W, A, S and D walk.`,
    `Townspeople show from ${SIGHT} squares away. Step on one to talk and be healed for free. The mapmaker (M) marks them all, a guide (G) marks the next boss, and the store ($) takes ${hide}s as ${gold}, one for one.`,
    `Monsters are never on the map. You meet one on ${percent(ENCOUNTER_CHANCE.elsewhere)} of steps, or ${percent(ENCOUNTER_CHANCE.wild)} in the ${tale.ground.wild.name}. Beating it gives ${hide}s and experience, and a new level heals you.`,
    'In battle you act and then the foe does, though a quicker monster opens with a free blow. The attack shown is always that of its very next blow. Guard halves a blow, and staggers a foe that lunges. Running is easier from a monster that faces away, and certain when it faces the opposite way.',
    `Your pockets hold ${POCKET_SLOTS} items, and the ${items.satchel} ${SATCHEL_SLOTS} more. Using one takes your turn: ${named(tale, 'potion')} heals ${HEALING.potion}, ${named(tale, 'super-potion')} heals all, and ${named(tale, 'bomb')} kills anything but a boss. If you die, ${named(tale, 'phoenix-down')} raises you by itself; you can carry ${MOST_PHOENIX_DOWNS}.`,
    'No luck beats a boss without the right kit, so listen to the guides. You can size one up and retreat for nothing. Bosses never miss, and heal fully if you run.',
    `You score ${POINTS.boss} a boss and ${POINTS.level} a level. Finishing adds ${POINTS.win}, and more for few turns and little waste.`,
  ];
}
