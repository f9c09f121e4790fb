import type { Content, ItemRow, Table } from './shape.js';

/** The figures that the content of both rule sets starts from. */
export const DEFAULTS = {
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
  bosses: ['giant', 'duellist', 'flier', 'sleeper'],
} satisfies Omit<Content, 'battle' | 'items' | 'moves' | 'foes' | 'decisions' | 'tales'> & {
  battle: Omit<Content['battle'], 'guard'>;
};

/** What each item is under both rule sets. Each gives it a price, and says what it does. */
export const ITEM_BASICS = {
  dagger: { name: 'Dagger', kind: 'weapon' },
  bomb: { name: 'Bomb', kind: 'supply', hotkey: 'b', verb: 'throw' },
  sandals: { name: 'Leather Sandals', kind: 'gear', aliases: ['leather sandals'], covers: 'feet' },
  satchel: { name: 'Satchel', kind: 'gear' },
  'short-sword': { name: 'Short Sword', kind: 'weapon' },
  'long-sword': { name: 'Long Sword', kind: 'weapon' },
  'battle-axe': { name: 'Battle Axe', kind: 'weapon', aliases: ['battle ax'] },
  potion: { name: 'Potion', kind: 'supply', hotkey: 'p', verb: 'drink' },
  'super-potion': { name: 'Super Potion', kind: 'supply', hotkey: 'u', verb: 'drink' },
  'phoenix-down': { name: 'Phoenix Down', kind: 'supply', limit: 3 },
  breastplate: {
    name: 'Breastplate',
    kind: 'gear',
    aliases: ['armor', 'armour'],
    covers: 'body',
    term: 'armour',
  },
} satisfies Table<Omit<ItemRow, 'effects'>>;
