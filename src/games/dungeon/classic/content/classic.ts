import type { Content } from './types.js';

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
      tone: 'earth',
      portrait: ['     \\   /', '   ()-\\-/-()', '   (  o o  )', '  /(  (Y)  )\\', '   /(_____)\\'],
      evolvedPortrait: [
        '  *\\  vVVVv  /*',
        '  ()\\-------/()',
        ' \\(  \\O   O/  )/',
        ' =(   (vYv)   )=',
        ' /(##\\_____/##)\\',
      ],
    },
    platypie: {
      name: 'Platypie',
      symbol: 'P',
      ...ORDINARY,
      modifier: 2,
      tone: 'water',
      portrait: ['      ) ) )', "    .-'''''-.", ' __/ o  # # #\\', '(___~~~~~~~~~~)=', '    \\_n____n_/'],
      evolvedPortrait: [
        '  vVv  ( ( ( (',
        "  .-''''''''-.",
        '_/ O  #X#X#X# \\/',
        '__>~~~~~~~~~~~<#',
        ' \\_WW______WW_/\\',
      ],
    },
    emoo: {
      name: 'Emoo',
      symbol: 'E',
      ...ORDINARY,
      modifier: 3,
      tone: 'leaf',
      portrait: ['  (__)', ' <(oo)', '   ||_.--.,', '   (  @  @ )~', "    _/'--'\\_"],
      evolvedPortrait: [
        '\\(vVv)/  /\\/\\/\\',
        ' <(OO)  /\\/\\/\\/',
        "   ||_.'--./\\/",
        '   (  @ * @ )~~',
        "   _/|'---'|\\_",
      ],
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
    id: 'skeletor',
    name: 'Skeletor',
    symbol: 'S',
    skill: 10,
    health: 20,
    modifier: 2,
    tone: 'bad',
    portrait: [
      '    /^^^^^\\   Y',
      '   / .---. \\  |',
      '  | ( O O ) | |',
      '  |  \\ ^ /  |=|',
      '  /\\ |HHH| /\\ |',
    ],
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
