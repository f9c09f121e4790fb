import { overlay } from '../../../../content/overlay.js';
import type { ContentOf } from '../../../../content/shapes/shape.js';
import { CLASSIC } from '../../classic/content/classic.js';
import type { deepShape } from './shape.js';

/** The solution is exact, and grows with the square of the board's length. */
export const MOST_TILES = 60;

/** So does the length of the night, which no pace can make longer than this. */
export const LONGEST_NIGHT = 30;

export type DeepContent = ContentOf<typeof deepShape>;

export const DEEP: DeepContent = {
  ...overlay(CLASSIC, { text: { goal: 'Be home (F) by dawn. Move by one die, and fight with the other.' } }),
  night: {
    pace: { rounds: 4, tiles: 13 },
    homePoints: 3,
    dawn: 'A cock crows, and home is too far. Your points melt with the dark.',
  },
};
