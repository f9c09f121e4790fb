import { BUGBEAR, EMOO, PLATYPIE, SKELETOR } from '../../shared/content/looks.js';
import type { Content } from './shape.js';

const ORDINARY = { count: 10, skill: [1, 3], health: [3, 6] } as const;

export const CLASSIC: Content = {
  room: { width: 20, height: 10 },
  hero: {
    skill: 6,
    health: 10,
    portrait: ['       _    .-.', '     _/_\\_ (###)', "     (o o)  '|'", '     /|=|\\___|', '      / \\'],
  },
  catchDie: [1, 6],
  battleDie: [1, 6],
  catchesToEvolve: 5,
  friendly: {
    bugbear: {
      name: 'Bugbear',
      symbol: 'B',
      ...ORDINARY,
      modifier: 1,
      ...BUGBEAR,
    },
    platypie: {
      name: 'Platypie',
      symbol: 'P',
      ...ORDINARY,
      modifier: 2,
      ...PLATYPIE,
    },
    emoo: {
      name: 'Emoo',
      symbol: 'E',
      ...ORDINARY,
      modifier: 3,
      ...EMOO,
    },
  },
  hostile: {
    octopod: {
      name: 'Octopod',
      symbol: 'O',
      ...ORDINARY,
      points: 5,
      tone: 'magic',
      portrait: ['     .---.', '    ( \\ / )', '    ( O O )', '  _.//|^|\\\\._', ' (_/(_| |_)\\_)'],
    },
  },
  boss: {
    ...SKELETOR,
    skill: 10,
    health: 20,
    modifier: 2,
    text: {
      he: 'he',
      him: 'him',
      sound: 'Bones rattle',
      scorn: 'He laughs',
      fall: 'The bones clatter to the floor',
    },
  },
  points: { evolution: 100, escape: 500, health: 10, monsterLeftFree: 10, speed: 500 },
  text: {
    place: 'The dungeon',
    waking: 'wakes in the dark',
    leaving: 'walks out into daylight',
    doom: 'The dungeon keeps you.',
  },
};
