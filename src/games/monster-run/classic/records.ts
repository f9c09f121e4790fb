import type { Chronicle } from '../../../engine/chronicle.js';
import type { Content } from '../shared/content/shape.js';
import { bestiaryOf, fightsWon, findingsOf } from '../shared/records.js';
import type { RaceFrame } from './schema.js';

export default (content: Content): Chronicle<RaceFrame> => ({
  feats: [
    {
      id: 'monster-mash',
      name: 'Monster Mash',
      asks: 'Beat a Ghost, a Werewolf and a Vampire in one race.',
      isEarnedIn: (race) =>
        new Set(findingsOf(race, content).beaten).size === Object.keys(content.monsters).length,
    },
    {
      id: 'second-helpings',
      name: 'Second Helpings',
      asks: 'Go back, and beat the monster on one tile twice.',
      isEarnedIn(race) {
        const tiles = fightsWon(race).map(({ before }) => before.view.position);
        return new Set(tiles).size < tiles.length;
      },
    },
    {
      id: 'bulging-sack',
      name: 'Bulging Sack',
      asks: 'Score 12 or more.',
      isProvedBy: ({ score }) => score >= 12,
    },
  ],
  endings: [],
  bestiary: bestiaryOf(content),
  findingsOf: (race) => findingsOf(race, content),
});
