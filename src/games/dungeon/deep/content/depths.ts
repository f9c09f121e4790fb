export const GREATEST_DEPTH = 9;

interface AnyFloor {
  readonly depth?: number;
}

/** Each floor's depth, counting from 1. One that gives none lies under the floor that is listed before it. */
export function depthsOf(floors: readonly AnyFloor[]): number[] {
  const depths: number[] = [];
  for (const { depth } of floors) depths.push(depth ?? (depths.at(-1) ?? 0) + 1);
  return depths;
}

/** For each depth, from the top down, the floors that the seed may draw. */
export function poolsOf<Row extends AnyFloor>(floors: readonly Row[]): Row[][] {
  const depths = depthsOf(floors);
  return Array.from({ length: Math.max(...depths) }, (_, above) =>
    floors.filter((_, index) => depths[index] === above + 1),
  );
}
