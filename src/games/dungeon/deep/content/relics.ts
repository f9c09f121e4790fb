import type { Handicap, Relic } from './shape.js';

export const RELICS: Readonly<Record<string, Relic>> = {
  whetstone: {
    name: 'Whetstone',
    summary: 'Fight deals 2 more',
    lore: 'Worn hollow by someone who was always nearly ready.',
    effects: [{ on: 'attack', plus: 2, when: 'fighting' }],
  },
  spur: {
    name: 'Odd Spur',
    summary: 'moves that strike have 2 more power',
    lore: 'Its owner went round in circles, but very fast.',
    effects: [{ on: 'attack', plus: 2, when: 'using-move' }],
  },
  drum: {
    name: 'Toy Drum',
    summary: 'moves are ready 2 turns sooner',
    lore: 'Somebody carried it all the way down here, to be rid of it.',
    effects: [{ on: 'rest', plus: -2 }],
  },
  'pot-lid': {
    name: 'Pot Lid',
    summary: 'every blow taken is 1 less',
    lore: 'There is a dent in it the shape of a beak.',
    effects: [{ on: 'damage-taken', plus: -1 }],
  },
  collar: {
    name: 'Bramble Collar',
    summary: 'whoever is hit returns 2',
    lore: 'The tag says: DOES NOT BITE. It has no need to.',
    effects: [{ on: 'thorns', plus: 2 }],
  },
  poultice: {
    name: 'Old Poultice',
    summary: 'every move heals the worst hurt 1',
    lore: 'Things get better, sooner than have it put on twice.',
    effects: [{ on: 'mend', plus: 1, when: 'using-move' }],
  },
  bottle: {
    name: 'Green Bottle',
    summary: 'Fight adds 2 venom, but deals 2 less',
    lore: 'The other nine fell.',
    effects: [
      { on: 'venom', plus: 2, when: 'fighting' },
      { on: 'attack', plus: -2, when: 'fighting' },
    ],
  },
  glove: {
    name: 'Garden Glove',
    summary: '3 more power against a venomed foe',
    lore: 'It knows a wilting thing when it feels one.',
    effects: [{ on: 'attack', plus: 3, when: 'venomed' }],
  },
  rag: {
    name: 'Red Rag',
    summary: '3 more power at half health or less',
    lore: 'It began as a white flag.',
    effects: [{ on: 'attack', plus: 3, when: 'wounded' }],
  },
  feather: {
    name: 'Owl Feather',
    summary: '2 more power under 30 oil; the dark bites half as often',
    lore: 'Hold it, and the dark is only a kind of weather.',
    effects: [
      { on: 'attack', plus: 2, when: 'dim' },
      { on: 'dark-steps', times: 2 },
    ],
  },
  stool: {
    name: 'Milking Stool',
    summary: 'a party of 3 or fewer deals 2 more and takes 1 less',
    lore: 'Three legs never wobble.',
    effects: [
      { on: 'attack', plus: 2, when: 'few' },
      { on: 'damage-taken', plus: -1, when: 'few' },
    ],
  },
  lens: {
    name: "Bull's-eye Lens",
    summary: 'see 3 further, and hear 6 further',
    lore: 'Nobody can say why it helps with the hearing.',
    effects: [
      { on: 'sight', plus: 3 },
      { on: 'hearing', plus: 6 },
    ],
  },
  ladle: {
    name: 'Long Ladle',
    summary: 'meals heal 5 more',
    lore: 'It reaches the bottom, where the good bits are.',
    effects: [{ on: 'meal', plus: 5 }],
  },
  mangle: {
    name: 'Pocket Mangle',
    summary: 'a beaten Octopod gives 15 more oil',
    lore: 'The others look away while you use it.',
    effects: [{ on: 'ink', plus: 15 }],
  },
  bell: {
    name: 'Dinner Bell',
    summary: 'catching costs 1 less food',
    lore: 'It is a lie, but they forgive you.',
    effects: [{ on: 'bait', plus: -1 }],
  },
  slippers: {
    name: 'Felt Slippers',
    summary: 'Octopods must be 3 steps nearer to notice you',
    lore: 'Embroidered with an S. He has been looking everywhere.',
    effects: [{ on: 'noticed', plus: -3 }],
  },
  stick: {
    name: 'Notched Stick',
    summary: 'the winning blow grows a monster 3 more',
    lore: 'Everyone stands against it after a battle, on tiptoe.',
    effects: [{ on: 'growth', plus: 3 }],
  },
};

export const HANDICAPS: readonly Handicap[] = [
  { name: 'Short wick', summary: 'each stair gives 25 less oil', effects: [{ on: 'refill', plus: -25 }] },
  { name: 'Thin gruel', summary: 'meals heal 4 less', effects: [{ on: 'meal', plus: -4 }] },
  {
    name: 'Thick skins',
    summary: 'Octopods have a third more health',
    effects: [],
    onOctopods: [{ on: 'health', times: 1.33 }],
  },
  {
    name: 'Old grudge',
    summary: 'Skeletor has 2 more power',
    effects: [],
    onBoss: [{ on: 'attack', plus: 2 }],
  },
];
