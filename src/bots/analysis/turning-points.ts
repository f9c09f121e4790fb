import type { WinChance } from '../../engine/review.js';

const MOST_TURNING_POINTS = 3;

/** A change is told only if it is this large, and this many standard errors. */
const LEAST_CHANGE = 0.25;
const LEAST_STANDARD_ERRORS = 3;

/** A longer stretch is preferred only if each further point adds this much to the change. */
const LEAST_CHANGE_PER_POINT = 0.05;

export interface CurvePoint extends WinChance {
  readonly error: number;
}

/** A stretch of the curve. */
export interface Swing {
  readonly from: CurvePoint;
  readonly to: CurvePoint;
}

/** The largest rises and falls that are beyond the noise, in the order of the game. None overlaps another. */
export function turningPoints(curve: readonly CurvePoint[]): Swing[] {
  const swings = curve.flatMap((from, index) =>
    curve.slice(index + 1).map((to, between) => ({
      from,
      to,
      size: Math.abs(to.chance - from.chance) - LEAST_CHANGE_PER_POINT * between,
    })),
  );
  const chosen: Swing[] = [];
  for (const swing of swings.filter(isClear).sort((a, b) => b.size - a.size)) {
    const overlaps = chosen.some(({ from, to }) => from.turn < swing.to.turn && swing.from.turn < to.turn);
    if (!overlaps && chosen.length < MOST_TURNING_POINTS) chosen.push(swing);
  }
  return chosen.sort((a, b) => a.from.turn - b.from.turn);
}

function isClear({ from, to }: Swing): boolean {
  const noise = Math.sqrt(from.error * from.error + to.error * to.error);
  return Math.abs(to.chance - from.chance) >= Math.max(LEAST_CHANGE, LEAST_STANDARD_ERRORS * noise);
}
