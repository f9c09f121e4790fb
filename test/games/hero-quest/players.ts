import { canChoose, isAvailable } from '../../../src/engine/choices.js';
import { botOf } from '../../support/playing.js';
import { heroQuest } from './scenes.js';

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

/** Reads only what a screen reader is given: sentences, and the menu. */
export function listener(frame) {
  const prose = heroQuest.presenter.describe(frame).join('\n');
  const open = frame.choices.filter(isAvailable).map(({ id }) => id);
  const number = (pattern) => Number(prose.match(pattern)?.[1] ?? 0);
  const health = number(/^Health (\d+)/m);
  if (open.includes('fight')) {
    const isDeadly = /could kill you/.test(prose) && !/\(killing blow\)/.test(prose);
    return isDeadly ? (['potion', 'run'].find((id) => open.includes(id)) ?? 'fight') : 'fight';
  }
  const goal = prose.match(/^Goal: (.*)/m)?.[1] ?? '';
  if (open.includes('engage')) return frame.choices[0].chance > 0.9 ? 'engage' : 'retreat';
  if (open.includes('exit')) {
    const wanted = frame.choices.find(({ label }) => goal.includes(label) && label !== 'Potion');
    if (wanted?.unavailable?.includes('slot'))
      return ['satchel', 'drop:bomb', 'drop:potion'].find((id) => open.includes(id)) ?? 'exit';
    return wanted && isAvailable(wanted) ? wanted.id : 'exit';
  }
  if (!open.includes('up') && !open.includes('down')) return open[0];
  const isShort = /buy/.test(goal) && number(/(\d+) hides?,/) + number(/(\d+) gold/) < 15;
  const place = /\(M\)/.test(goal)
    ? 'fire|mapmaker'
    : /\(G\)/.test(goal)
      ? 'guide'
      : /Face/.test(goal)
        ? 'boss \\d'
        : 'store';
  const way = prose.match(new RegExp(`(?:${place}): (.*)\\.`))[1];
  if (isShort && health > 50 && /^(here|1 \w+)$/.test(way))
    return way === 'here' ? open[0] : open.find((id) => id !== way.slice(2));
  const legs = way.match(/[a-z]{2,5}(?= and|$)/g).filter((leg) => leg !== 'here');
  return legs[frame.turn % legs.length] ?? 'talk';
}
