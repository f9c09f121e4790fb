import type { GameDefinition } from '../../engine/definition.js';

export const ABOUT_PRACTICE =
  'A game with a hint, another try or a repeated seed is practice: its score stays off the main table.';

/** What the games are, for every menu between games. Each line is a paragraph. */
export function aboutTheGames(games: readonly GameDefinition[]): string[] {
  return [
    ...games.map(({ title, summary }) => `${title}: ${summary}.`),
    '',
    'Classic rules are short and gentle, and the place to start. Deep rules are harder. Every choice is saved, so you can quit at any time and Continue later.',
    '',
    'A pack is the rules that you know, with one twist. The menu of each game lists its packs, and the highest difficulty that you have won in each without hints.',
    '',
    'A daily game is the same for everyone on one UTC date. Your first attempt is the one that counts. Finish any daily each day, won or lost, to keep a streak going.',
    '',
    ABOUT_PRACTICE,
  ];
}
