import { overlay } from '../../../../content/overlay.js';
import { CLASSIC } from '../../content/classic.js';
import type { Content } from '../../content/types.js';

/** The solution is exact, and grows with the square of the board's length. */
export const MOST_TILES = 60;

export interface DeepContent extends Content {
  readonly night: {
    /** The night allows this many rounds for each so many tiles of the way, rounded up. */
    readonly pace: { readonly rounds: number; readonly tiles: number };
    /** For reaching the finish. */
    readonly homePoints: number;
    readonly dawn: string;
  };
}

export const DEEP: DeepContent = {
  ...overlay(CLASSIC, { text: { goal: 'Be home (F) by dawn. Move by one die, and fight with the other.' } }),
  night: {
    pace: { rounds: 4, tiles: 13 },
    homePoints: 3,
    dawn: 'A cock crows, and home is too far. Your points melt with the dark.',
  },
};
