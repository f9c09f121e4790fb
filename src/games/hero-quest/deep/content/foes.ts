import type { Effect } from '../../../../entities/effect.js';
import type { Hook } from './hooks.js';
import type { DeepContent, DeepFoeRow } from './shape.js';

const force = (times: number): Effect<Hook> => ({ on: 'attack', times });
const exposed = (times: number): Effect<Hook> => ({ on: 'damage-taken', times });
const armour = (points: number): Effect<Hook> => ({ on: 'damage-taken', plus: -points });
const blows = (becomes: number): Effect<Hook> => ({ on: 'blows', becomes });
const poise = (plus: number): Effect<Hook> => ({ on: 'poise', plus });
const IDLE = blows(0);
const PIERCING: Effect<Hook> = { on: 'pierce', plus: 1 };
const ALOFT: Effect<Hook> = { on: 'chance-to-be-hit', times: 0 };

export const MOVES: DeepContent['moves'] = {
  strike: { label: 'strike', effects: [] },
  jab: { label: 'jab', effects: [force(0.5)] },
  lunge: { label: 'lunge', tell: 'draws back', ifGuarded: 'reel', effects: [force(2)] },
  reel: { label: 'reel', tell: 'staggers', effects: [IDLE, exposed(2)] },
  howl: { label: 'howl', effects: [IDLE, { on: 'fury', plus: 3 }] },
  sip: { label: 'sip', effects: [{ on: 'drain', plus: 1 }] },
  flit: { label: 'flit', effects: [force(0.5), ALOFT] },
  paw: { label: 'wind up', next: 'charge', effects: [IDLE] },
  charge: { label: 'charge', ifGuarded: 'reel', effects: [force(3), poise(0.4)] },
  bristle: { label: 'bristle', effects: [IDLE, { on: 'thorns', plus: 6 }] },
  crush: { label: 'crush', effects: [force(1.5), PIERCING, exposed(1.5)] },
  swarm: { label: 'swarm', effects: [blows(3), force(0.6)] },
  swell: { label: 'swell', next: 'strain', effects: [force(0.5)] },
  strain: { label: 'strain', next: 'pop', effects: [IDLE] },
  pop: { label: 'pop', next: 'reel', effects: [force(4), PIERCING] },
  bask: { label: 'bask', effects: [IDLE, { on: 'feeding', plus: 10 }, { on: 'fury', plus: 2 }, poise(0.3)] },
  spit: { label: 'spit', effects: [force(1.5), { on: 'pierce', plus: 0.5 }] },

  slam: { label: 'slam', tell: 'rears up', ifStopped: 'reel', effects: [force(3), poise(0.13)] },
  sweep: { label: 'sweep', tell: 'readies a wide blow', next: 'pant', effects: [force(2)] },
  pant: { label: 'pant', effects: [IDLE, exposed(1.5)] },
  sulk: { label: 'mend', effects: [IDLE, { on: 'feeding', plus: 24 }, poise(0.07)] },
  salute: { label: 'en garde', effects: [IDLE, { on: 'thorns', plus: 10 }, { on: 'fury', plus: 1 }] },
  feint: { label: 'feint', effects: [PIERCING, exposed(1.5)] },
  soar: {
    label: 'soar',
    tell: 'rises out of reach',
    next: 'dive',
    ifStopped: 'sprawl',
    effects: [IDLE, ALOFT, poise(0.02)],
  },
  dive: { label: 'dive', tell: 'starts to dive', ifGuarded: 'sprawl', effects: [force(3)] },
  sprawl: { label: 'sprawl', tell: 'lands badly', effects: [force(0.5), exposed(2)] },
  rake: { label: 'rake', tell: 'wheels round', next: 'pant', effects: [force(2)] },
  inhale: { label: 'gather', next: 'inferno', effects: [IDLE] },
  inferno: { label: 'blaze', ifStopped: 'sprawl', effects: [force(2.5), PIERCING, poise(0.08)] },
  lull: { label: 'lull', effects: [force(0.5), { on: 'drain', plus: 2 }] },
  knit: { label: 'knit', effects: [IDLE, { on: 'feeding', plus: 90 }, poise(0.04)] },
  heave: { label: 'heave', tell: 'gathers its weight', next: 'settle', effects: [force(2)] },
  settle: { label: 'settle', effects: [IDLE, exposed(1.5)] },
  topple: { label: 'topple', tell: 'leans over you', ifStopped: 'reel', effects: [force(3), poise(0.07)] },
  tremor: { label: 'tremor', effects: [blows(3), force(0.6)] },
  smother: { label: 'smother', effects: [force(1.5), PIERCING, exposed(1.5)] },
  name: { label: 'reckon', next: 'doom', effects: [IDLE, exposed(1.5)] },
  doom: {
    label: 'doom',
    tell: 'readies a killing blow',
    ifStopped: 'reel',
    effects: [force(5), poise(0.06)],
  },
};

/** Nothing is rolled and nothing is missed, so that a turn can be worked out. */
function foe(
  name: string,
  health: number,
  attack: number,
  rest: Partial<DeepFoeRow> & Pick<DeepFoeRow, 'stages'>,
): DeepFoeRow {
  return { name, health, attack: [attack, attack], speed: 0, ...rest };
}

export const FOES: DeepContent['foes'] = {
  prowler: foe('prowler', 30, 8, { hides: [4, 6], stages: [{ deck: ['strike', 'howl', 'lunge'] }] }),
  darter: foe('darter', 14, 6, { hides: [2, 4], stages: [{ deck: ['sip', 'flit', 'strike'] }] }),
  brute: foe('brute', 46, 9, { hides: [7, 10], stages: [{ deck: ['paw', 'strike'] }] }),
  shell: foe('shell', 28, 9, {
    hides: [7, 10],
    stages: [{ deck: ['bristle', 'strike', 'crush'], effects: [armour(5)] }],
  }),
  stinger: foe('stinger', 26, 7, { hides: [1, 2], stages: [{ deck: ['swarm', 'howl', 'sip'] }] }),
  bloater: foe('bloater', 44, 8, { hides: [6, 9], stages: [{ deck: ['swell'] }] }),
  cinder: foe('cinder', 32, 8, {
    hides: [5, 8],
    stages: [{ deck: ['bask', 'spit', 'strike'], effects: [{ on: 'ward', plus: 1 }] }],
  }),
  crier: foe('crier', 36, 8, {
    hides: [4, 6],
    stages: [{ deck: ['jab', 'sip', 'howl'] }, { deck: ['flit', 'strike', 'lunge'], escort: 'darter' }],
  }),
  giant: foe('the Giant', 250, 12, {
    lair: [6, 8],
    gold: 40,
    drops: ['potion'],
    stages: [
      { deck: ['strike', 'slam', 'sweep', 'jab'] },
      { deck: ['swarm', 'slam', 'sulk', 'sweep'], effects: [{ on: 'attack', plus: 2 }] },
    ],
  }),
  duellist: foe('the Duellist', 440, 16, {
    lair: [7, 10],
    gold: 55,
    drops: ['bomb'],
    stages: [
      { deck: ['lunge', 'salute', 'strike', 'feint'], effects: [armour(7)] },
      { deck: ['lunge', 'swarm', 'feint', 'salute'], escort: 'prowler' },
    ],
  }),
  flier: foe('the Flier', 870, 19, {
    lair: [8, 12],
    gold: 70,
    drops: ['phoenix-down', 'super-potion'],
    stages: [
      { deck: ['soar', 'strike', 'swarm'] },
      { deck: ['inhale', 'strike', 'rake', 'soar'], escort: 'stinger' },
    ],
  }),
  sleeper: foe('the Sleeper', 1900, 34, {
    effects: [{ on: 'chance-to-run', times: 0 }],
    stages: [
      { deck: ['lull', 'knit', 'heave', 'smother', 'topple'], effects: [armour(5)] },
      { deck: ['name', 'tremor', 'lull', 'smother'], effects: [{ on: 'fury', plus: 1 }], escort: 'shell' },
    ],
  }),
};

export const QUIRKS: DeepContent['quirks'] = {
  barbed: { name: 'barbed', effects: [{ on: 'thorns', plus: 1 }] },
  plated: { name: 'plated', effects: [armour(2)] },
  mending: { name: 'mending', effects: [{ on: 'feeding', plus: 2 }] },
  stubborn: { name: 'stubborn', effects: [{ on: 'poise', times: 1.4 }] },
  reckless: { name: 'reckless', effects: [force(1.25), exposed(1.2)] },
  wily: { name: 'wily', effects: [{ on: 'pierce', plus: 0.2 }] },
};

export const BANDS: DeepContent['bands'] = [
  { foes: ['prowler'], hours: [0, 2] },
  { foes: ['darter', 'darter'], hours: [0, 2] },
  { foes: ['brute'], hours: [0, 5] },
  { foes: ['shell'], hours: [1, 4] },
  { foes: ['stinger'], hours: [0, 2] },
  { foes: ['bloater'], hours: [0, 2] },
  { foes: ['cinder'], hours: [0, 3] },
  { foes: ['crier'], hours: [1, 5] },
  { foes: ['prowler', 'darter'], hours: [1, 6] },
  { foes: ['darter', 'bloater'], hours: [3, 99] },
  { foes: ['cinder', 'stinger'], hours: [4, 99] },
  { foes: ['crier', 'cinder'], hours: [6, 99] },
  { foes: ['brute', 'darter'], hours: [2, 5] },
  { foes: ['stinger', 'darter'], hours: [3, 99] },
  { foes: ['prowler', 'prowler'], hours: [3, 99] },
  { foes: ['shell', 'darter'], hours: [4, 99] },
  { foes: ['brute', 'stinger'], hours: [5, 99] },
  { foes: ['shell', 'prowler'], hours: [6, 99] },
  { foes: ['brute', 'shell'], hours: [7, 99] },
];
