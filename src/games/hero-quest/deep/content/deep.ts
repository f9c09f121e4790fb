import { DEFAULTS } from '../../shared/content/defaults.js';
import { CALLINGS, SKILLS } from './callings.js';
import { DECISIONS, SITES } from './decisions.js';
import { BANDS, FOES, MOVES, QUIRKS } from './foes.js';
import { ITEMS } from './items.js';
import { PERKS } from './perks.js';
import type { DeepContent } from './shape.js';
import { fantasy } from './tales/fantasy.js';
import { space } from './tales/space.js';
import { zombie } from './tales/zombie.js';

export const DEEP: DeepContent = {
  hero: {
    ...DEFAULTS.hero,
    attack: 2,
    perLevel: { attack: 1, speed: 0 },
    levels: [0, 2, 6, 12, 17, 24, 31, 40],
    slots: 3,
    items: ['potion'],
    gold: 10,
  },
  land: { ...DEFAULTS.land, encounters: { wild: 0.25, elsewhere: 0.1 } },
  battle: {
    ...DEFAULTS.battle,
    guard: { name: 'Guard', effects: [{ on: 'block', plus: 0.75 }] },
    accuracy: 1,
    chanceToRun: { toward: 50, away: 75, opposite: 100 },
  },
  night: {
    minutes: { step: 2, turn: 2, hunt: 20, wildHunt: 10, care: 20 },
    growth: { monster: 0.14, boss: 0.05 },
    fireDepth: 1,
    scorch: 5,
    healing: { care: 35, level: 5, boss: 20 },
    focus: 6,
    sting: 15,
    tiredBlock: 2 / 3,
    poisonFades: 0.25,
    perksOffered: 3,
    sites: [
      [3, 4],
      [4, 5],
      [5, 6],
      [6, 7],
      [7, 9],
      [8, 11],
    ],
    store: { gear: 6, prices: [75, 125] },
  },
  score: { ...DEFAULTS.score, turnsPerBoss: 150 },
  fight: { name: 'Fight', effects: [{ on: 'blows', plus: 1 }] },
  callings: CALLINGS,
  skills: SKILLS,
  perks: PERKS,
  quirks: QUIRKS,
  handicaps: [
    {
      name: 'Lean Times',
      summary: 'the store asks 25% more',
      effects: [{ on: 'prices', times: 1.25 }],
    },
    {
      name: 'Cold Comfort',
      summary: '20 less from healers, 2 less for skills',
      effects: [
        { on: 'care', plus: -20 },
        { on: 'most-focus', plus: -2 },
      ],
    },
    {
      name: 'Dry Wind',
      summary: 'everything takes a fifth longer',
      effects: [{ on: 'pace', times: 1.2 }],
    },
    { name: 'Long Teeth', summary: 'foes hit 20% harder', effects: [{ on: 'foe-attack', times: 1.2 }] },
  ],
  items: ITEMS,
  moves: MOVES,
  foes: FOES,
  bands: BANDS,
  bosses: DEFAULTS.bosses,
  sites: SITES,
  decisions: DECISIONS,
  tales: { fantasy, space, zombie },
};
