import { canChoose, isAvailable } from '../../../src/engine/choices.js';
import { heroQuest } from '../../../src/games/hero-quest/index.js';
import { botOf } from '../../support/playing.js';

export const best = botOf(heroQuest, 'best');

/** Knows no tactics: it fights, and drinks when the blow on show could kill it. */
export function plainFighter(frame) {
  const { hero, foe } = frame.view;
  const worst = Math.ceil(foe.attack[1] / (hero.gear.includes('breastplate') ? 2 : 1));
  const drink = ['super-potion', 'potion'].find((id) => canChoose(frame, id));
  return hero.health <= worst && drink ? drink : 'fight';
}

/** Walks and shops as the hints say, but fights plainly and gives the first answer to every question. */
export function plainPlayer(frame) {
  if (frame.phase === 'battle') return plainFighter(frame);
  return frame.phase === 'talk' && !canChoose(frame, 'continue')
    ? frame.choices.find(isAvailable).id
    : best(frame);
}

/** `best`, except that it gives these answers when they are offered. */
export const answering =
  (...answers) =>
  (frame) =>
    answers.find((id) => canChoose(frame, id)) ?? best(frame);
