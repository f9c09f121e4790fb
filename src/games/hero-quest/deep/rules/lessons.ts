import { percent } from '../../../../engine/words.js';
import type { NightAdventurer } from './hero.js';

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
    `The fire never kills you, and never burns the ${tale.ground.wet.name}.`,
  care: (hero) =>
    `Each townsperson can patch you up (r) just once: +${hero.care} health and full ${hero.rulebook.tale.focus}.`,
  sites: () => 'Places marked ! need someone, until the fire gets there.',
  boss: () => 'A boss changes its ways at half health.',
} satisfies Record<string, (hero: NightAdventurer) => string>;

export type LessonId = keyof typeof LESSONS;
