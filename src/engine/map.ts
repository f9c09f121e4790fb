import { Grid, type Point } from './grid.js';

/** On a map, which is one string a row, a square that the player knows nothing of. */
export const UNSEEN = '?';

/** Undefined off the map. */
export function symbolAt(map: readonly string[], { x, y }: Point): string | undefined {
  return map[y]?.[x];
}

export function stamp(map: string[], { x, y }: Point, symbol: string): void {
  const row = map[y] ?? '';
  map[y] = row.slice(0, x) + symbol + row.slice(x + 1);
}

/** In reading order. */
export function squaresWith(map: readonly string[], symbol: string): Point[] {
  return map.flatMap((row, y) => [...row].flatMap((square, x) => (square === symbol ? { x, y } : [])));
}

export function gridOf(map: readonly string[]): Grid {
  return new Grid(map[0]?.length ?? 0, map.length);
}
