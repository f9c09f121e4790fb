import type { DeepContent } from './shape.js';

export const PERKS: DeepContent['perks'] = {
  'heavy-hand': { name: 'Heavy Hand', effects: [{ on: 'attack', plus: 5, when: 'fight' }] },
  'first-blood': {
    name: 'First Blood',
    isForTheRoad: true,
    effects: [{ on: 'attack', times: 1.6, when: 'first-turn' }],
  },
  'last-stand': { name: 'Last Stand', effects: [{ on: 'attack', times: 1.35, when: 'wounded' }] },
  opportunist: { name: 'Opportunist', effects: [{ on: 'attack', times: 1.4, when: 'lull' }] },
  'giant-killer': { name: 'Giant Killer', effects: [{ on: 'attack', times: 1.15, when: 'boss' }] },
  'cruel-streak': { name: 'Cruel Streak', effects: [{ on: 'attack', times: 1.3, when: 'poisoned' }] },
  'tainted-edge': { name: 'Tainted Edge', effects: [{ on: 'poison', plus: 0.1, when: 'fight' }] },
  momentum: { name: 'Momentum', effects: [{ on: 'fury', plus: 1, when: 'fight' }] },
  'thick-skin': { name: 'Thick Skin', effects: [{ on: 'damage-taken', plus: -1 }] },
  'back-to-wall': {
    name: 'Back to the Wall',
    isForTheRoad: true,
    effects: [{ on: 'damage-taken', times: 0.7, when: 'outnumbered' }],
  },
  poise: { name: 'Poise', effects: [{ on: 'damage-taken', times: 0.65, when: 'skill' }] },
  'spiked-guard': { name: 'Spiked Guard', effects: [{ on: 'reflect', plus: 0.4, when: 'guard' }] },
  'coiled-spring': { name: 'Coiled Spring', effects: [{ on: 'edge', plus: 0.5, when: 'parry' }] },
  'quick-hands': {
    name: 'Quick Hands',
    effects: [
      { on: 'blows', plus: 1, when: 'item' },
      { on: 'slots', plus: 1 },
    ],
  },
  'deep-well': {
    name: 'Deep Well',
    effects: [
      { on: 'most-focus', plus: 2 },
      { on: 'attack', plus: 3, when: 'brimming' },
    ],
  },
  'last-spark': { name: 'Last Spark', effects: [{ on: 'focus', plus: 1, when: 'spent' }] },
  relish: { name: 'Relish', isForTheRoad: true, effects: [{ on: 'focus-per-kill', plus: 1 }] },
  'blood-price': { name: 'Blood Price', effects: [{ on: 'leech', plus: 0.12, when: 'skill' }] },
  'field-dressing': { name: 'Field Dressing', isForTheRoad: true, effects: [{ on: 'recovery', plus: 3 }] },
  scavenger: {
    name: 'Scavenger',
    isForTheRoad: true,
    effects: [
      { on: 'hides', plus: 3 },
      { on: 'hoard', plus: 10 },
    ],
  },
};
