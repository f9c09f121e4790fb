import type { DeepContent, DeepDecisionRow } from './shape.js';

type Answer = readonly [id: string, rest: Pick<DeepDecisionRow, 'effects' | 'gives' | 'bringsCompanion'>];

/** Two answers, of which the first is the generous one. */
function dilemma(asker: string, ...answers: [Answer, Answer]): DeepContent['decisions'] {
  return Object.fromEntries(
    answers.map(([id, rest], index) => [
      id,
      { name: id.replaceAll('-', ' '), asker, isGenerous: index === 0, ...rest },
    ]),
  );
}

/** A gift comes with the room to carry it, so that a full bag never spoils one. */
function gift(gives: string[], ...effects: DeepDecisionRow['effects']): Answer[1] {
  return { gives, effects: [{ on: 'slots', plus: gives.length }, ...effects] };
}

export const SITES = [
  'wreck',
  'shrine',
  'forge',
  'well',
  'pedlar',
  'deserter',
  'tomb',
  'stray',
  'lookout',
  'larder',
];

export const DECISIONS: DeepContent['decisions'] = {
  ...dilemma(
    'hunter',
    [
      'free-companion',
      { bringsCompanion: true, effects: [{ on: 'damage-taken', times: 0.85, when: 'outnumbered' }] },
    ],
    ['sell-companion', { effects: [{ on: 'gold', plus: 15 }] }],
  ),
  ...dilemma(
    'healer',
    [
      'pledge-share',
      {
        effects: [
          { on: 'hoard', plus: -10 },
          { on: 'recovery', plus: 2 },
        ],
      },
    ],
    ['keep-share', { effects: [{ on: 'hoard', times: 1 }] }],
  ),
  ...dilemma(
    'veteran',
    [
      'light-beacons',
      {
        effects: [
          { on: 'encounters', becomes: 0.05 },
          { on: 'pace', times: 0.9 },
        ],
      },
    ],
    ['lay-bait', { effects: [{ on: 'hides', plus: 1 }] }],
  ),
  ...dilemma(
    'wreck',
    [
      'save-the-trapped',
      {
        effects: [
          { on: 'health', plus: -15 },
          { on: 'experience', plus: 4 },
        ],
      },
    ],
    ['save-the-strongbox', { effects: [{ on: 'gold', plus: 18 }] }],
  ),
  ...dilemma(
    'shrine',
    [
      'leave-offering',
      {
        effects: [
          { on: 'gold', plus: -12 },
          { on: 'most-focus', plus: 2 },
          { on: 'care', plus: 8 },
        ],
      },
    ],
    [
      'take-offerings',
      {
        effects: [
          { on: 'gold', plus: 30 },
          { on: 'most-focus', plus: -1 },
        ],
      },
    ],
  ),
  ...dilemma(
    'forge',
    [
      'mend-the-pump',
      {
        effects: [
          { on: 'minutes', plus: -90 },
          { on: 'health', plus: -5 },
        ],
      },
    ],
    [
      'hone-your-weapon',
      {
        effects: [
          { on: 'minutes', plus: 30 },
          { on: 'attack', plus: 2 },
        ],
      },
    ],
  ),
  ...dilemma(
    'well',
    ['spare-the-water', { effects: [{ on: 'minutes', plus: -60 }] }],
    [
      'drink-the-water',
      {
        effects: [
          { on: 'health', plus: 25 },
          { on: 'most-focus', plus: 1 },
        ],
      },
    ],
  ),
  ...dilemma(
    'pedlar',
    ['pay-the-pedlar', gift(['super-potion'], { on: 'gold', plus: -20 })],
    ['rob-the-pedlar', gift(['super-potion'], { on: 'prices', times: 1.15 })],
  ),
  ...dilemma(
    'deserter',
    [
      'take-him-along',
      {
        effects: [
          { on: 'blast', plus: 6, when: 'guard' },
          { on: 'hides', plus: -1 },
        ],
      },
    ],
    ['turn-him-in', { effects: [{ on: 'gold', plus: 20 }] }],
  ),
  ...dilemma(
    'tomb',
    [
      'close-the-tomb',
      {
        effects: [
          { on: 'minutes', plus: 20 },
          { on: 'experience', plus: 3 },
        ],
      },
    ],
    [
      'rob-the-tomb',
      {
        effects: [
          { on: 'attack', times: 1.25 },
          { on: 'damage-taken', times: 1.15 },
        ],
      },
    ],
  ),
  ...dilemma(
    'stray',
    ['walk-them-home', gift(['phoenix-down'], { on: 'minutes', plus: 60 })],
    ['point-the-way', gift(['potion'])],
  ),
  ...dilemma(
    'lookout',
    [
      'sound-the-alarm',
      {
        effects: [
          { on: 'prices', times: 0.85 },
          { on: 'encounters', plus: 0.04 },
        ],
      },
    ],
    [
      'watch-in-silence',
      {
        effects: [
          { on: 'minutes', plus: 30 },
          { on: 'attack', times: 1.1, when: 'boss' },
        ],
      },
    ],
  ),
  ...dilemma(
    'larder',
    [
      'share-the-food',
      {
        effects: [
          { on: 'minutes', plus: 20 },
          { on: 'care', plus: 12 },
        ],
      },
    ],
    [
      'eat-your-fill',
      {
        effects: [
          { on: 'health', plus: 15 },
          { on: 'attack', plus: 1 },
        ],
      },
    ],
  ),
};
