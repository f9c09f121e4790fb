import { FOES, MOVES } from './foes.js';
import { ITEMS } from './items.js';
import { fantasy } from './tales/fantasy.js';
import { space } from './tales/space.js';
import { zombie } from './tales/zombie.js';
import type { Content } from './types.js';

export const CLASSIC: Content = {
  hero: {
    health: 100,
    attack: 10,
    speed: 2,
    perLevel: { attack: 2, speed: 1 },
    levels: [0, 3, 8, 15, 24, 35],
    slots: 2,
    weapon: 'dagger',
    gear: [],
    items: [],
    hides: 0,
    gold: 0,
    badlyHurt: 50,
    bare: { body: 'no armour', feet: 'bare feet' },
  },
  land: {
    width: 15,
    height: 15,
    sight: 2,
    encounters: { wild: 0.4, elsewhere: 0.2 },
    steps: {
      hill: [3, 5],
      mapmaker: [4, 5],
      storekeeper: [2, 4],
      hunter: [3, 5],
      healer: [4, 7],
      veteran: [4, 8],
      child: [6, 9],
      huntingGround: [2, 4],
    },
    patches: ['wild', 'wild', 'wild', 'wet', 'wet', 'high', 'high'],
  },
  battle: {
    guard: { name: 'guard', effects: [{ on: 'damage-taken', times: 0.5 }] },
    accuracy: 0.75,
    aim: { level: 88, faster: 3, slower: -8, limits: [40, 97] },
    chanceToRun: { toward: 40, away: 60, opposite: 100 },
    facings: ['toward', 'toward', 'away', 'toward', 'away', 'opposite'],
    temper: [0, 3],
    // Always less than the hero gains.
    growth: { strength: 1, speed: 2 / 3 },
    experience: { monster: 1, boss: 4 },
  },
  score: { boss: 250, level: 20, win: 500, thrift: 200, turnsPerBoss: 200, healingPerGold: 10 },
  items: ITEMS,
  moves: MOVES,
  foes: FOES,
  bosses: ['giant', 'duellist', 'flier', 'sleeper'],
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
