import { Grid, type Point } from './grid.js';
import { Memo } from './memo.js';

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

/** Asks for the squares in reading order, which a seed's world depends on. */
export function drawMap({ width, height }: Grid, symbolOf: (square: Point) => string): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => symbolOf({ x, y })).join(''),
  );
}

/** In reading order. */
export function squaresWith(map: readonly string[], symbol: string): Point[] {
  return map.flatMap((row, y) => [...row].flatMap((square, x) => (square === symbol ? { x, y } : [])));
}

/** A Grid joins up its squares for its first search, so maps of one size share one. */
const GRIDS = new Memo<Grid>(16);

export function gridOf(map: readonly string[]): Grid {
  const [width, height] = [map[0]?.length ?? 0, map.length];
  return GRIDS.get(width * 2 ** 14 + height, () => new Grid(width, height));
}
