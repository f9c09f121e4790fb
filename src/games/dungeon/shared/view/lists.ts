import type { Direction } from '../../../../engine/grid.js';
import { type Line, toned } from '../../../../engine/line.js';

/** Of the lists that grow and shrink, so that the panels keep their places. */
const LIST_ROWS = 6;

/** The first `LIST_ROWS` of a list, which says how many more there are, or `nothing` if it is empty. */
export function steadyList(lines: readonly Line[], nothing: string): Line[] {
  const rows = lines.length > 0 ? lines : [[toned('faint', nothing)]];
  const shown =
    rows.length > LIST_ROWS
      ? [...rows.slice(0, LIST_ROWS - 1), [toned('faint', `and ${rows.length - LIST_ROWS + 1} more`)]]
      : rows;
  return Array.from({ length: LIST_ROWS }, (_, row) => shown[row] ?? '');
}

/** The straight parts of a route, such as "2 up" and "1 right". */
export function legsOf(route: readonly Direction[]): string[] {
  const legs: { direction: Direction; steps: number }[] = [];
  for (const direction of route) {
    const last = legs.at(-1);
    if (last?.direction === direction) last.steps++;
    else legs.push({ direction, steps: 1 });
  }
  return legs.map(({ direction, steps }) => `${steps} ${direction}`);
}
