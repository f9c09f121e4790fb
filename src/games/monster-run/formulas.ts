import { D6 } from '../../engine/dice.js';

export const RUN_BACK = 3;

export function finishOf(board: string): number {
  return board.length - 1;
}

/** Where a move forward ends. */
export function advance(board: string, from: number, tiles: number): number {
  return Math.min(finishOf(board), from + tiles);
}

/** Where a move back ends. */
export function retreat(from: number, tiles: number): number {
  return Math.max(0, from - tiles);
}

export function wins(total: number, power: number): boolean {
  return total >= power;
}

export function pointsFor(total: number, power: number): number {
  return wins(total, power) ? total - power : 0;
}

/** The tiles that a fight sends the runner back. */
export function setbackFor(total: number, power: number): number {
  return wins(total, power) ? 0 : power - total;
}

export function chanceToWin(bonus: number, power: number): number {
  return D6.chanceThat((die) => wins(die + bonus, power));
}

export function meanPoints(bonus: number, power: number): number {
  return D6.expect((die) => pointsFor(die + bonus, power));
}
