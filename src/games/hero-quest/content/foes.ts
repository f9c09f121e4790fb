import type { Content } from './types.js';

/** `damage-taken` multiplies what gets through the armour, so no opening helps too weak a weapon. */
export const MOVES: Content['moves'] = {
  strike: { effects: [] },
  jab: { label: 'jab', effects: [{ on: 'attack', times: 0.5 }] },
  sweep: { label: 'sweep', tell: 'readies a wide blow', effects: [{ on: 'attack', times: 2 }] },
  slam: { label: 'slam', tell: 'rears up', effects: [{ on: 'attack', times: 2.5 }] },
  lunge: { label: 'lunge', tell: 'draws back', ifGuarded: 'reel', effects: [{ on: 'attack', times: 2 }] },
  reel: {
    tell: 'staggers',
    effects: [
      { on: 'attack', times: 0 },
      { on: 'damage-taken', times: 2 },
    ],
  },
  soar: {
    tell: 'rises out of reach',
    effects: [
      { on: 'attack', times: 0.5 },
      { on: 'chance-to-be-hit', times: 0 },
      { on: 'damage-taken', times: 0 },
    ],
  },
  dive: { label: 'dive', tell: 'starts to dive', effects: [{ on: 'attack', times: 2.5 }] },
  sprawl: {
    tell: 'lands badly',
    effects: [
      { on: 'attack', times: 0.5 },
      { on: 'damage-taken', times: 2 },
    ],
  },
  doom: {
    label: 'killing blow',
    tell: 'readies a killing blow',
    isKillingBlow: true,
    effects: [{ on: 'attack', times: 10 }],
  },
};

const UNMISSABLE = { on: 'chance-to-be-hit', becomes: 1 } as const;

const several = (count: number, item: string) => Array.from({ length: count }, () => item);

export const FOES: Content['foes'] = {
  prowler: {
    name: 'prowler',
    levels: [1, 4],
    health: [18, 40],
    attack: [10, 17],
    speed: [0, 2],
    hides: [5, 9],
    cycle: ['strike'],
  },
  darter: {
    name: 'darter',
    levels: [1, 3],
    health: [9, 20],
    attack: [10, 12],
    speed: [2, 3],
    hides: [5, 9],
    cycle: ['strike'],
  },
  brute: {
    name: 'brute',
    levels: [2, 6],
    health: [52, 76],
    attack: [11, 14],
    speed: [0, 1],
    hides: [9, 13],
    cycle: ['jab', 'lunge'],
  },
  shell: {
    name: 'shell',
    levels: [3, 6],
    health: [34, 50],
    attack: [11, 16],
    speed: [0, 1],
    armour: 17,
    hides: [12, 16],
    cycle: ['strike'],
  },
  stinger: {
    name: 'stinger',
    levels: [5, 6],
    health: [50, 80],
    attack: [7, 10],
    speed: [5, 7],
    hides: [2, 4],
    cycle: ['strike', 'strike', 'sweep', 'sweep'],
  },
  // Each three moves take 90 to 99 health, so a Super Potion always buys two blows and never three.
  giant: {
    name: 'the Giant',
    foughtAs: 'duel',
    lair: [6, 8],
    health: 580,
    healthPerLevel: 38,
    attack: [20, 22],
    speed: 0,
    cycle: ['strike', 'strike', 'slam', 'jab', 'sweep', 'sweep'],
    effects: [UNMISSABLE],
    gold: 40,
    drops: ['super-potion', 'potion', 'bomb'],
    kit: ['satchel', ...several(9, 'super-potion')],
  },
  duellist: {
    name: 'the Duellist',
    foughtAs: 'duel',
    lair: [7, 10],
    health: 110,
    healthPerLevel: 6,
    attack: [17, 21],
    speed: 2,
    armour: 35,
    cycle: ['strike', 'lunge', 'strike', 'jab', 'lunge'],
    gold: 55,
    drops: ['phoenix-down', 'super-potion'],
    kit: ['short-sword', ...several(5, 'super-potion')],
  },
  flier: {
    name: 'the Flier',
    foughtAs: 'duel',
    lair: [8, 12],
    health: 230,
    healthPerLevel: 10,
    attack: [30, 36],
    speed: 2,
    armour: 57,
    cycle: ['strike', 'soar', 'dive', 'sprawl'],
    gold: 70,
    drops: ['phoenix-down', 'phoenix-down', 'super-potion'],
    kit: ['long-sword', 'breastplate', ...several(5, 'super-potion')],
  },
  sleeper: {
    name: 'the Sleeper',
    foughtAs: 'duel',
    health: 1200,
    healthPerLevel: 10,
    attack: [52, 58],
    speed: 0,
    armour: 85,
    cycle: ['strike', 'strike', 'strike', 'strike', 'sweep'],
    effects: [UNMISSABLE, { on: 'feeding', plus: 30 }, { on: 'killing-blows', plus: 3 }],
    kit: [
      'battle-axe',
      'sandals',
      'breastplate',
      ...several(3, 'phoenix-down'),
      ...several(6, 'super-potion'),
    ],
  },
};
