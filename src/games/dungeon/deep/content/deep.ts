import { NAMES, QUIRKS } from './characters.js';
import { FLOORS, SUPPLIES, TERRAINS } from './floors.js';
import { BOSS, BREEDS, FOE_MOVES, STARTLED } from './foes.js';
import { KINDS } from './kinds.js';
import { HANDICAPS, RELICS } from './relics.js';
import type { DeepContent } from './shape.js';

export const DEEP: DeepContent = {
  start: { oil: 100, food: 5, monsters: 2 },
  base: {
    rest: 3,
    meal: 8,
    appetite: 1,
    growth: 1,
    sight: 4,
    hearing: 7,
    bait: 2,
    ink: 5,
    refill: 75,
    'dark-steps': 3,
  },
  places: 5,
  hunger: 5,
  partingGift: 2,
  evolveAt: [3, 5],
  oil: { battleTurn: 1, coaxing: 5, flare: 12, dimBelow: 30 },
  dazzle: 8,
  few: 3,
  relicsOffered: 3,
  darkness: {
    name: 'the dark',
    summary: 'every blow taken is 2 more',
    effects: [{ on: 'damage-taken', plus: 2, when: 'dark' }],
  },
  startled: STARTLED,
  terrains: TERRAINS,
  supplies: SUPPLIES,
  floors: FLOORS,
  kinds: KINDS,
  names: NAMES,
  quirks: QUIRKS,
  foeMoves: FOE_MOVES,
  breeds: BREEDS,
  boss: BOSS,
  bosses: {},
  guardians: {},
  dilemmas: {},
  relics: RELICS,
  handicaps: HANDICAPS,
  points: { floor: 100, octopod: 10, escape: 500, monster: 25 },
  words: { foe: 'Octopod', foeSound: 'a slither', casket: 'casket', casketSound: 'a low hum' },
  text: {
    waking: 'You wake in the dark, with a lantern, and something sitting on each leg.',
    joining: 'decided to keep you.',
    whistle: 'You whistle, and the dark listens.',
    supper: 'You have supper on the stair, and drain its lamp',
    bite: 'Something in the dark takes a small bite of everyone.',
    casket: 'The casket is not locked. Whoever filled it trusted the Octopod.',
    lanternOut: 'The flame shrinks to a blue bead, and goes. The dark has been waiting politely.',
    leaving:
      'The bones stay down. Behind them is a door, and behind that a hillside, with the sun coming up on it.',
    mourning: 'You leave the lantern burning in the doorway',
    doom: 'You call their names, and then you call them again. The dungeon keeps you.',
  },
};
