import type { DeepContent } from './shape.js';

const BLOW = { on: 'blows', plus: 1 } as const;

/** Each earns its focus in a way that another would count a mistake. */
export const CALLINGS: DeepContent['callings'] = {
  warden: {
    name: 'Warden',
    skills: ['riposte', 'bash', 'temper'],
    effects: [{ on: 'focus', plus: 2, when: 'parry' }],
  },
  stalker: {
    name: 'Stalker',
    skills: ['venom', 'vanish', 'flurry'],
    effects: [
      { on: 'focus', plus: 1, when: 'lull' },
      { on: 'focus-per-kill', plus: 1 },
    ],
  },
  kindler: {
    name: 'Kindler',
    skills: ['flare', 'leech', 'wither'],
    effects: [{ on: 'focus-when-stung', plus: 2 }],
  },
};

export const SKILLS: DeepContent['skills'] = {
  riposte: {
    name: 'Riposte',
    cost: 2,
    level: 1,
    effects: [
      { on: 'block', plus: 0.75 },
      { on: 'reflect', plus: 1 },
    ],
  },
  bash: { name: 'Bash', cost: 4, level: 1, effects: [BLOW, { on: 'stun', plus: 1 }] },
  temper: { name: 'Temper', cost: 2, level: 3, effects: [BLOW, { on: 'fury', plus: 2 }] },
  venom: { name: 'Venom', cost: 2, level: 1, effects: [{ on: 'poison', plus: 0.9 }] },
  vanish: {
    name: 'Vanish',
    cost: 3,
    level: 1,
    effects: [
      { on: 'damage-taken', times: 0 },
      { on: 'edge', plus: 1 },
    ],
  },
  flurry: {
    name: 'Flurry',
    cost: 3,
    level: 3,
    effects: [
      { on: 'blows', plus: 3 },
      { on: 'attack', times: 0.6 },
    ],
  },
  flare: { name: 'Flare', cost: 3, level: 1, effects: [{ on: 'burst', plus: 1.3 }] },
  leech: { name: 'Leech', cost: 3, level: 1, effects: [BLOW, { on: 'leech', plus: 0.6 }] },
  wither: { name: 'Wither', cost: 2, level: 3, effects: [BLOW, { on: 'sap', plus: 0.1 }] },
};
