import { DEFAULTS, ITEM_BASICS } from '../../shared/content/defaults.js';
import { fantasy } from '../../shared/content/tales/fantasy.js';
import { space } from '../../shared/content/tales/space.js';
import { zombie } from '../../shared/content/tales/zombie.js';
import { FOES, MOVES } from './foes.js';
import type { ClassicContent } from './shape.js';

const ITEMS: ClassicContent['items'] = {
  dagger: { ...ITEM_BASICS.dagger, dice: [16, 20], effects: [] },
  bomb: { ...ITEM_BASICS.bomb, price: 8, effects: [{ on: 'blast', plus: 1 }] },
  sandals: {
    ...ITEM_BASICS.sandals,
    price: 15,
    after: 3,
    effects: [
      { on: 'blows', times: 2 },
      { on: 'chance-to-run', times: 1.5 },
    ],
  },
  satchel: { ...ITEM_BASICS.satchel, price: 7, effects: [{ on: 'slots', plus: 7 }] },
  'short-sword': { ...ITEM_BASICS['short-sword'], price: 8, after: 1, dice: [34, 42], effects: [] },
  'long-sword': { ...ITEM_BASICS['long-sword'], price: 12, after: 2, dice: [60, 70], effects: [] },
  'battle-axe': {
    ...ITEM_BASICS['battle-axe'],
    price: 15,
    after: 3,
    dice: [170, 190],
    effects: [{ on: 'blows', times: 0.5 }],
  },
  potion: { ...ITEM_BASICS.potion, price: 5, effects: [{ on: 'healing', plus: 50 }] },
  'super-potion': { ...ITEM_BASICS['super-potion'], price: 8, effects: [{ on: 'healing', plus: 100 }] },
  'phoenix-down': {
    ...ITEM_BASICS['phoenix-down'],
    price: 15,
    after: 2,
    effects: [{ on: 'revival', plus: 1 }],
  },
  breastplate: {
    ...ITEM_BASICS.breastplate,
    price: 15,
    after: 2,
    effects: [{ on: 'damage-taken', times: 0.5 }],
  },
};

export const CLASSIC: ClassicContent = {
  ...DEFAULTS,
  battle: { guard: { name: 'guard', effects: [{ on: 'damage-taken', times: 0.5 }] }, ...DEFAULTS.battle },
  items: ITEMS,
  moves: MOVES,
  foes: FOES,
  // None of these reaches into a boss fight, so no decision can open a gate.
  decisions: {
    'free-companion': {
      name: 'Free it',
      asker: 'hunter',
      isGenerous: true,
      bringsCompanion: true,
      effects: [{ on: 'accuracy', becomes: 0.55 }],
    },
    'sell-companion': {
      name: 'Sell it',
      asker: 'hunter',
      isGenerous: false,
      effects: [{ on: 'gold', plus: 15 }],
    },
    'pledge-share': {
      name: 'Pledge a share',
      asker: 'healer',
      isGenerous: true,
      effects: [
        { on: 'hoard', plus: -10 },
        { on: 'recovery', plus: 10 },
      ],
    },
    'keep-share': {
      name: 'Keep it all',
      asker: 'healer',
      isGenerous: false,
      effects: [{ on: 'hoard', times: 1 }],
    },
    'light-beacons': {
      name: 'Light beacons',
      asker: 'veteran',
      isGenerous: true,
      effects: [{ on: 'encounters', becomes: 0.12 }],
    },
    'lay-bait': {
      name: 'Lay bait',
      asker: 'veteran',
      isGenerous: false,
      effects: [{ on: 'hides', plus: 3 }],
    },
  },
  tales: { fantasy, space, zombie },
};
