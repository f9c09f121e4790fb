import type { Point } from '../../../../engine/grid.js';

// A `board` spells the path, a character a tile. A tile is an index into it, and 0 is the start.

/** To an Entity, the path is a grid of one row. */
export function squareOf(tile: number): Point {
  return { x: tile, y: 0 };
}

export function finishOf(board: string): number {
  return board.length - 1;
}

/** Where a move forward ends. */
export function tileAhead(board: string, from: number, tiles: number): number {
  return Math.min(finishOf(board), from + tiles);
}

/** Where a move back ends. */
export function tileBehind(from: number, tiles: number): number {
  return Math.max(0, from - tiles);
}
