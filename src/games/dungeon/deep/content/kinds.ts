import { BUGBEAR, EMOO, PLATYPIE } from '../../shared/content/looks.js';
import { PORTRAITS } from './portraits.js';
import type { Kind, Trait } from './shape.js';

function bristle(name: string, block: number, thorns: number): Trait {
  return {
    name,
    summary: `no blow, but blocks ${block}, and returns ${thorns} if hit`,
    effects: [
      { on: 'attack', times: 0 },
      { on: 'damage-taken', plus: -block },
      { on: 'thorns', plus: thorns },
    ],
  };
}

function pie(name: string, healing: number): Trait {
  return {
    name,
    summary: `half a blow, and heals the worst hurt ${healing}`,
    effects: [
      { on: 'attack', times: 0.5 },
      { on: 'mend', plus: healing },
    ],
  };
}

function charge(name: string): Trait {
  return {
    name,
    summary: 'deals and takes double damage',
    effects: [
      { on: 'attack', times: 2 },
      { on: 'damage-taken', times: 2 },
    ],
  };
}

function spores(name: string, poison: number): Trait {
  return {
    name,
    summary: `no blow, but venom: ${poison} now, then 1 less each turn`,
    effects: [
      { on: 'attack', times: 0 },
      { on: 'venom', plus: poison },
    ],
  };
}

function heckle(name: string): Trait {
  return {
    name,
    summary: 'a peck, and the foe loses its move',
    effects: [
      { on: 'attack', times: 0.3 },
      { on: 'stun', plus: 1 },
    ],
  };
}

export const KINDS: Readonly<Record<string, Kind>> = {
  bugbear: {
    symbol: 'b',
    tone: BUGBEAR.tone,
    call: 'a grumbling buzz',
    forms: [
      { name: 'Bugbear', health: 11, power: 3, move: bristle('Bristle', 6, 3), portrait: BUGBEAR.portrait },
      {
        name: 'Bugbaron',
        health: 27,
        power: 6,
        move: bristle('Rampart', 14, 7),
        portrait: BUGBEAR.evolvedPortrait,
      },
      {
        name: 'Ursa Major',
        health: 48,
        power: 9,
        move: {
          name: 'Bear Hug',
          summary: 'a full blow, and the foe loses its move',
          effects: [{ on: 'stun', plus: 1 }],
        },
        portrait: PORTRAITS.ursaMajor,
      },
    ],
    evolving: [
      'They spin one cocoon between them, arguing. What climbs out has a title.',
      'The cocoon reaches the roof. When it splits there are stars in the fur, and you know some of them.',
    ],
  },
  platypie: {
    symbol: 'p',
    tone: PLATYPIE.tone,
    call: 'a muffled quack',
    forms: [
      { name: 'Platypie', health: 9, power: 3, move: pie('Slice', 3), portrait: PLATYPIE.portrait },
      {
        name: 'Deep Dish',
        health: 24,
        power: 6,
        move: pie('Seconds', 6),
        portrait: PLATYPIE.evolvedPortrait,
      },
      {
        name: 'Magnum Opie',
        health: 42,
        power: 9,
        move: {
          name: 'Banquet',
          summary: 'a full blow, and heals everyone 5',
          effects: [{ on: 'mend-all', plus: 5 }],
        },
        portrait: PORTRAITS.magnumOpie,
      },
    ],
    evolving: [
      'They climb under one crust and crimp it from the inside. It rises.',
      'It takes a while, and nobody may open the door. The whole floor smells of Sunday.',
    ],
  },
  emoo: {
    symbol: 'e',
    tone: EMOO.tone,
    call: 'a thin moo',
    forms: [
      { name: 'Emoo', health: 8, power: 4, move: charge('Charge'), portrait: EMOO.portrait },
      { name: 'Cassowhey', health: 20, power: 7, move: charge('Stampede'), portrait: EMOO.evolvedPortrait },
      {
        name: 'Moonjumper',
        health: 36,
        power: 10,
        move: {
          name: 'Moonfall',
          summary: 'deals double damage, and takes half',
          effects: [
            { on: 'attack', times: 2 },
            { on: 'damage-taken', times: 0.5 },
          ],
        },
        portrait: PORTRAITS.moonJumper,
      },
    ],
    evolving: [
      'They run in a ring until you lose count. When the dust settles you were right to.',
      'They jump, and are gone some time. One comes down, with frost on its horns.',
    ],
  },
  crowbar: {
    symbol: 'c',
    tone: 'metal',
    call: 'a rusty caw',
    forms: [
      { name: 'Crowbar', health: 7, power: 3, move: heckle('Heckle'), portrait: PORTRAITS.crowbar },
      {
        name: 'Crowbarrister',
        health: 21,
        power: 7,
        move: heckle('Object'),
        portrait: PORTRAITS.crowbarrister,
      },
      {
        name: 'Murder',
        health: 38,
        power: 10,
        move: {
          name: 'Mob',
          summary: 'a full blow, and returns 8 if hit; takes half damage',
          effects: [
            { on: 'damage-taken', times: 0.5 },
            { on: 'thorns', plus: 8 },
          ],
        },
        portrait: PORTRAITS.murder,
      },
    ],
    evolving: [
      'They withdraw to confer. One comes back, in a wig, and bills you for three.',
      'The lantern goes out, and you realise that it has not: that is all wing.',
    ],
  },
  toadstool: {
    symbol: 't',
    tone: 'magic',
    call: 'a damp croak',
    forms: [
      { name: 'Toadstool', health: 9, power: 3, move: spores('Spores', 3), portrait: PORTRAITS.toadstool },
      { name: 'Deathcroak', health: 23, power: 6, move: spores('Blight', 6), portrait: PORTRAITS.deathcroak },
      {
        name: 'Fairy Ring',
        health: 42,
        power: 9,
        move: {
          name: 'Bewitch',
          summary: 'no blow, but 6 venom, and the foe loses its move',
          effects: [
            { on: 'attack', times: 0 },
            { on: 'venom', plus: 6 },
            { on: 'stun', plus: 1 },
          ],
        },
        portrait: PORTRAITS.fairyRing,
      },
    ],
    evolving: [
      'They sit very close and think damp thoughts. Presently there is only one hat.',
      'They join hands in a circle. You step out of it just in time, a week older.',
    ],
  },
};
