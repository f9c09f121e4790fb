import type { Content } from './shape.js';

/** The built-in board, treats and monsters. */
export const HOLLOW_LANE: Content = {
  emptyTiles: 14,
  runBack: 3,
  treats: {
    candy: {
      name: 'candy',
      symbol: 'c',
      count: 5,
      effects: [{ on: 'attack', plus: 1 }],
      tone: 'treasure',
      portrait: ['', ' |\\  .---.  /|', ' | >( /// )< |', " |/  '---'  \\|", ''],
    },
    pumpkin: {
      name: 'pumpkin',
      symbol: 'p',
      count: 4,
      effects: [{ on: 'attack', plus: 2 }],
      tone: 'fire',
      portrait: ['     __)__', "   .' ^ ^ '.", '  (    ^    )', '  (  \\vvv/  )', "   '-.___.-'"],
    },
  },
  monsters: {
    ghost: {
      name: 'Ghost',
      symbol: '1',
      count: 6,
      power: 2,
      tone: 'water',
      portrait: ['     .---.', '    / O O \\', '  ~(   o   )~', '    |     |', '    \\/\\/\\/\\'],
    },
    werewolf: {
      name: 'Werewolf',
      symbol: '2',
      count: 5,
      power: 4,
      tone: 'magic',
      portrait: ['   /\\     /\\', '  /  \\^^^/  \\', '  >  O   O  <', '   \\  (_)  /', '    \\ VvV /'],
    },
    vampire: {
      name: 'Vampire',
      symbol: '3',
      count: 4,
      power: 5,
      tone: 'bad',
      portrait: [
        ' |\\  .-v-.  /|',
        ' | \\( o o )/ |',
        ' |  \\ v-v /  |',
        ' |   \\_^_/   |',
        ' |/\\/|   |\\/\\|',
      ],
    },
  },
  text: {
    place: 'Hollow Lane',
    occasion: 'Halloween night',
    goal: 'Roll your way to the finish (F). Beat monsters on the way to score.',
    farewell: 'Happy Halloween!',
    scenery: [
      '    †    ,,      ∩ †        ♣♣     ,  ',
      '  ♣     ∩∩    ,      †   ,,     ∩     ',
      '     ,,    †     ♣♣    ∩      † †     ',
      '  ∩ †    ,     ∩     ,,    ♣      †   ',
    ],
    home: ['      /\\ ||', '     /  \\||', '    /____\\|', '    |[] _ |', '    |__|_||'],
  },
};
