import type { Frame } from './frame.js';

/** One turn: what the player saw, what they chose, and what came of it. */
export interface Step<F extends Frame = Frame> {
  readonly before: F;
  readonly choice: string;
  readonly after: F;
}

export interface Misstep {
  /** The turn that the choice made: 1 for the first. */
  readonly turn: number;
  /** In a game that counts rounds, the one that the choice was made in. */
  readonly round?: number | undefined;
  /** The id of the choice that was made. */
  readonly choice?: string;
  /** The id of the choice that should have been. */
  readonly better?: string;
  /** Above zero, in the review's `unit`. */
  readonly cost: number;
  /** What was chosen, what was better, and by how much. */
  readonly text: string;
  /** In a review by playouts, what the cost was measured by. */
  readonly evidence?: Evidence;
}

/** How two choices fared in the same imagined games. */
export interface Evidence {
  readonly games: number;
  readonly winsAfterChoice: number;
  readonly winsAfterBetter: number;
}

/** How often the `best` bot would win from the Frame of this turn, from 0 to 1. */
export interface WinChance {
  readonly turn: number;
  readonly chance: number;
}

/** A game's result, split into luck and decisions. */
export interface Review {
  /** What `luck` and `decisionCost` count, such as "points". */
  readonly unit: string;
  /** Above zero when the dice were kind. */
  readonly luck: number;
  /** What all the choices cost together, whether they are among the missteps or not. */
  readonly decisionCost: number;
  /** The split in a few sentences, with its numbers. */
  readonly summary: readonly string[];
  /** The few that cost most, the costliest first. */
  readonly missteps: readonly Misstep[];
  /** Other things worth knowing, such as the luckiest roll, a line each. */
  readonly highlights?: readonly string[];
  /** In a solved game, the final score that best play averages from each turn, starting at turn 0. */
  readonly expectedScore?: readonly { readonly turn: number; readonly points: number }[];
  /** In a review by playouts, estimates at some of the turns, in order. A finished game ends on 0 or 1. */
  readonly winChance?: readonly WinChance[];
  /** From A to E, for a finished game, won or lost. It rests on what the decisions cost. */
  readonly grade?: string;
  /** What the split leaves out, unless it is exact. */
  readonly notCovered?: string;
}

const MISSTEPS_SHOWN = 3;

export function costliest(missteps: readonly Misstep[]): Misstep[] {
  return missteps.toSorted((a, b) => b.cost - a.cost).slice(0, MISSTEPS_SHOWN);
}

/** A review by playouts tells luck no more exactly than this. */
export function nearestTen(amount: number): number {
  return 10 * Math.round(amount / 10);
}

/** The review of a game in which there is nothing to weigh. */
export function emptyReview(unit: string, why: string): Review {
  return { unit, luck: 0, decisionCost: 0, summary: [why], missteps: [] };
}
