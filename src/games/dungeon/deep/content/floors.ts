import { FLOOR } from '../../shared/content/looks.js';
import type { DeepContent, Supply, Terrain } from './shape.js';
import { DOOR, WALL } from './symbols.js';

export const TERRAINS: Readonly<Record<string, Terrain>> = {
  [WALL]: { name: 'wall', glyph: '▒', blocksSight: true },
  [FLOOR]: { name: 'floor', glyph: '·', oil: 1 },
  [DOOR]: { name: 'door', glyph: '+', tone: 'earth', oil: 1, blocksSight: true },
  '0': { name: 'barrel', glyph: '○', tone: 'earth' },
  I: { name: 'tomb', glyph: '║', tone: 'metal', blocksSight: true },
  '~': {
    name: 'water',
    glyph: '≈',
    tone: 'water',
    oil: 2,
    tip: 'Wading is slow: a step in water burns 2 oil.',
  },
  ',': {
    name: 'bones',
    glyph: ',',
    tone: 'strong',
    oil: 1,
    isNoisy: true,
    tip: 'Bones (,) crack underfoot, and bring every Octopod in earshot.',
  },
};

export const SUPPLIES: Readonly<Record<string, Supply>> = {
  food: {
    name: 'food',
    symbol: '%',
    food: 1,
    finds: [
      'A cheese, old enough to have opinions.',
      'A jar of something. The label says PLUMS?',
      'Half a sausage. You decide not to meet the other half.',
      'A loaf. It rings when you tap it.',
      "Somebody's packed lunch, with a note from their mother.",
    ],
  },
  oil: {
    name: 'oil',
    symbol: '!',
    oil: 20,
    finds: [
      'A flask, put by for an emergency that came too quickly.',
      "Another lantern. Its owner isn't using it.",
      'A tin of sardines, without the sardines.',
    ],
  },
};

export const FLOORS: DeepContent['floors'] = [
  {
    name: 'The Cellars',
    tone: 'earth',
    arrival:
      'These were cellars once. The way you fell in is far overhead, but a draught is coming from below.',
    cells: { across: 5, down: 3 },
    roomWidth: [3, 6],
    roomHeight: [2, 3],
    loops: 6,
    doorChance: 0.7,
    pillar: '0',
    families: [4, 2, 2, 2, 1],
    supplies: ['food', 'food', 'food', 'oil', 'food', 'food', 'food'],
    octopods: ['dozer', 'dozer', 'marcher', 'wicker', 'gobbler'],
    moves: [],
    onOctopods: [],
  },
  {
    name: 'The Cistern',
    tone: 'water',
    arrival:
      'The Cistern. Every drip that the town ever lost is here, and some of the ripples are going the wrong way.',
    cells: { across: 3, down: 2 },
    roomWidth: [8, 11],
    roomHeight: [4, 5],
    loops: 2,
    doorChance: 0.15,
    patches: { terrain: '~', count: 6, size: 16 },
    families: [4, 3, 2, 1, 1],
    supplies: ['food', 'food', 'oil', 'food', 'food', 'food', 'food'],
    octopods: ['dozer', 'lurker', 'lurker', 'lurker', 'wicker', 'gobbler'],
    moves: ['douse'],
    onOctopods: [
      { on: 'health', times: 1.7 },
      { on: 'attack', plus: 2 },
    ],
  },
  {
    name: 'The Ossuary',
    tone: 'metal',
    arrival:
      'The Ossuary. Somebody has sorted the dead by size. Far off, under a door, lies a thread of daylight.',
    cells: { across: 4, down: 2 },
    roomWidth: [5, 7],
    roomHeight: [3, 5],
    loops: 3,
    doorChance: 0.4,
    pillar: 'I',
    patches: { terrain: ',', count: 9, size: 4 },
    families: [3, 2, 2, 1, 1],
    supplies: ['food', 'food', 'oil', 'food', 'food', 'food'],
    octopods: ['dozer', 'dozer', 'rattler', 'rattler', 'marcher'],
    moves: ['club'],
    onOctopods: [
      { on: 'health', times: 2.3 },
      { on: 'attack', plus: 3 },
    ],
  },
];
