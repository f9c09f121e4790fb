import type { Frame } from './frame.js';

/** A game that passes any of these still plays and saves, but its recording stops. */
export const REPLAY_LIMITS = {
  turns: 50_000,
  bytes: 32 * 1024 * 1024,
  lineCharacters: 256 * 1024,
  /** A line holds only what changed, so the Frames need a limit of their own: this, as JSON, all together. */
  frameCharacters: 96 * 1024 * 1024,
} as const;

/** As JSON. The rest of a replay's line is left for the choice and the checksum. */
export const MOST_FRAME_CHARACTERS = REPLAY_LIMITS.lineCharacters - 1024;

/** Whether the Frame fits on a line of a replay, whichever Frame comes before it. */
export function canBeRecorded(frame: Frame): boolean {
  return JSON.stringify(frame).length <= MOST_FRAME_CHARACTERS;
}
