import type { AnyRaceFrame } from '../schema.js';

/** What an animation changes in the scene of a Frame. */
export interface Pose {
  readonly position?: number;
  readonly rivalTile?: number;
  readonly die?: number | undefined;
  readonly tumbling?: boolean;
}

/** The die of this turn. A treat taken or an escape throws none. */
export function lastDie({ events }: AnyRaceFrame): number | undefined {
  const roll = events.find(({ type }) => type === 'rolled');
  return roll && 'value' in roll ? Number(roll.value) : undefined;
}

/** How far this turn's move went. */
export function stepsTaken({ events }: AnyRaceFrame): number | undefined {
  const move = events.find(({ type }) => type === 'moved');
  return move && 'from' in move && 'to' in move ? Number(move.to) - Number(move.from) : undefined;
}
