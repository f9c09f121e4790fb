import type { FoeMoveId } from '../ids.js';

interface FoeMove {
  /** Multiplies the foe's roll. */
  readonly force: number;
  /** Multiplies what gets through its armour, so no opening helps too weak a weapon. 0 is out of reach. */
  readonly opening: number;
  /** What it does next if the hero guards against this. */
  readonly ifGuarded?: FoeMoveId;
}

export const MOVE_TABLE: Record<FoeMoveId, FoeMove> = {
  strike: { force: 1, opening: 1 },
  jab: { force: 0.5, opening: 1 },
  sweep: { force: 2, opening: 1 },
  slam: { force: 2.5, opening: 1 },
  lunge: { force: 2, opening: 1, ifGuarded: 'reel' },
  reel: { force: 0, opening: 2 },
  soar: { force: 0.5, opening: 0 },
  dive: { force: 2.5, opening: 1 },
  sprawl: { force: 0.5, opening: 2 },
  doom: { force: 10, opening: 1 },
};

export type TelegraphedMove = Exclude<FoeMoveId, 'strike' | 'jab'>;

export function isTelegraphed(move: FoeMoveId): move is TelegraphedMove {
  return move !== 'strike' && move !== 'jab';
}
