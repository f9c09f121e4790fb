import { percent } from '../../../../engine/words.js';
import type { Champion } from './hero.js';

/** Each rule in a line, told once, when it first matters. */
export const LESSONS = {
  battle: ({ rulebook: { tale } }) =>
    `Foes show their next move. Each choice shows its whole turn, with your ${tale.focus} in brackets.`,
  pair: () => 'Both act each turn. Changing target (t) is free.',
  fire: ({ rulebook: { content } }) =>
    `Each hour the fire moves out a square, and bosses grow ${percent(content.night.growth.boss)}. Every step and turn takes time.`,
  scorch: ({ rulebook: { tale } }) =>
    `The fire never kills you, and never burns the ${tale.ground.wet.name}.`,
  care: (hero) =>
    `Each townsperson can patch you up (r) just once tonight: +${hero.care} health, and all your ${hero.rulebook.tale.focus}.`,
  sites: () => 'Places marked ! need someone, until the fire gets there.',
  boss: () => 'A boss changes its ways at half health.',
} satisfies Record<string, (hero: Champion) => string>;

export type LessonId = keyof typeof LESSONS;
