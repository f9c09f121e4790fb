import { SKELETOR } from '../../shared/content/looks.js';
import { PORTRAITS } from './portraits.js';
import type { BossRow, BreedRow, FoeMove } from './shape.js';

const NO_BLOW = { on: 'attack', times: 0 } as const;

export const STARTLED: FoeMove = {
  name: 'Startled',
  summary: 'does nothing',
  told: 'is still sorting out its legs',
  effects: [NO_BLOW],
};

export const FOE_MOVES: Readonly<Record<string, FoeMove>> = {
  lash: { name: 'Lash', summary: '', told: 'lashes', effects: [] },
  crush: { name: 'Crush', summary: '', told: 'crushes', effects: [{ on: 'attack', times: 2.4 }] },
  gape: { name: 'Gape', summary: 'does nothing', told: 'gets its breath back', effects: [NO_BLOW] },
  curl: {
    name: 'Curl',
    summary: 'blocks 3/4 of each blow',
    told: 'stays curled in a knot',
    effects: [NO_BLOW, { on: 'damage-taken', times: 0.25 }],
  },
  flail: {
    name: 'Flail',
    summary: 'to everyone',
    told: 'flails at',
    effects: [
      { on: 'attack', times: 0.4 },
      { on: 'sweep', plus: 1 },
    ],
  },
  snatch: {
    name: 'Snatch',
    summary: 'to the weakest',
    told: 'snatches at',
    effects: [{ on: 'snipe', plus: 1 }],
  },
  snuff: {
    name: 'Snuff',
    summary: 'and drinks 6 oil',
    told: 'shoves past',
    effects: [
      { on: 'attack', times: 0.5 },
      { on: 'spill', plus: 6 },
    ],
  },
  gnaw: { name: 'Gnaw', summary: 'and heals 3', told: 'gnaws', effects: [{ on: 'mend', plus: 3 }] },
  douse: {
    name: 'Douse',
    summary: 'and spills 3 oil',
    told: 'drenches',
    effects: [{ on: 'spill', plus: 3 }],
  },
  club: { name: 'Club', summary: '', told: 'clubs', effects: [{ on: 'attack', times: 1.6 }] },
  staff: { name: 'Staff', summary: '', told: 'raps', effects: [] },
  smite: { name: 'Smite', summary: '', told: 'smites', effects: [{ on: 'attack', times: 2.4 }] },
  gloat: {
    name: 'Gloat',
    summary: 'does nothing',
    told: 'explains how clever he has been',
    effects: [NO_BLOW],
  },
  ward: {
    name: 'Ward',
    summary: 'and blocks 3/4 of each blow',
    told: 'prods',
    effects: [
      { on: 'attack', times: 0.5 },
      { on: 'damage-taken', times: 0.25 },
    ],
  },
  hail: {
    name: 'Rib Hail',
    summary: 'to everyone',
    told: 'pelts',
    effects: [
      { on: 'attack', times: 0.5 },
      { on: 'sweep', plus: 1 },
    ],
  },
  knit: {
    name: 'Knit',
    summary: 'heals 5',
    told: 'hunts for his kneecap',
    effects: [NO_BLOW, { on: 'mend', plus: 5 }],
  },
};

export const BREEDS: Readonly<Record<string, BreedRow>> = {
  dozer: {
    name: 'Dozer',
    symbol: 'D',
    health: 12,
    power: 3,
    moves: ['crush', 'gape', 'lash'],
    habit: { idles: 'sleeping', noticesBy: 'sound', range: 2, pace: 0.5 },
    summary: 'sleeps by treasure, wakes at 2 steps, and follows at half your pace',
    portrait: PORTRAITS.dozer,
  },
  marcher: {
    name: 'Marcher',
    symbol: 'M',
    health: 10,
    power: 3,
    moves: ['lash', 'curl', 'crush'],
    habit: { idles: 'marching', noticesBy: 'looking-ahead', range: 6, pace: 1 },
    summary: 'marches to and fro, and sees only straight ahead',
    portrait: PORTRAITS.marcher,
  },
  wicker: {
    name: 'Wicker',
    symbol: 'W',
    health: 9,
    power: 3,
    moves: ['snuff', 'lash', 'flail'],
    habit: { idles: 'waiting', noticesBy: 'light', range: 6, pace: 1.5 },
    summary: 'flies at any light it sees within 6 steps, faster than you walk',
    portrait: PORTRAITS.wicker,
  },
  gobbler: {
    name: 'Gobbler',
    symbol: 'G',
    health: 11,
    power: 3,
    moves: ['gnaw', 'crush', 'gape'],
    food: 2,
    habit: { idles: 'foraging', noticesBy: 'sound', range: 0, pace: 0.5 },
    summary: 'ignores you and eats the food lying about, but has 2 in its cheeks',
    portrait: PORTRAITS.gobbler,
  },
  lurker: {
    name: 'Lurker',
    symbol: 'L',
    health: 10,
    power: 3,
    moves: ['snatch', 'crush', 'curl'],
    habit: { idles: 'waiting', noticesBy: 'sound', range: 4, pace: 2, keepsTo: '~' },
    summary: 'never leaves the water, but is quick in it, and can reach the bank',
    portrait: PORTRAITS.lurker,
  },
  rattler: {
    name: 'Rattler',
    symbol: 'R',
    health: 10,
    power: 3,
    moves: ['flail', 'gape', 'snatch'],
    habit: { idles: 'waiting', noticesBy: 'sound', range: 6, pace: 0.75 },
    summary: 'hears you through walls at 6 steps, and is a little slower than you',
    portrait: PORTRAITS.rattler,
  },
};

export const BOSS: BossRow = {
  ...SKELETOR,
  health: 46,
  power: 5,
  effects: [
    { on: 'reap', plus: 1 },
    { on: 'damage-taken', plus: -2 },
  ],
  moves: ['staff', 'smite', 'gloat', 'hail'],
  summary: 'guards the way out, has to be beaten twice, and gains 1 power for every monster that you lose',
  greeting:
    '"Three hundred years I have kept this door," says Skeletor, "and nobody has once asked if I wanted to go out." He takes up his staff.',
  risings: [
    {
      moves: ['hail', 'smite', 'knit', 'snatch', 'smite'],
      text: 'The bones clatter to the floor. Then they get up again, in a worse order, and free of any venom. "That," says the skull, "was my good side."',
      portrait: PORTRAITS.risen,
    },
  ],
};
