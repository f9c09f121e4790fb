import { D6 } from '../../../../engine/dice.js';
import type { Beat, Scene } from '../../../../engine/scene.js';
import type { AnyRaceFrame } from '../schema.js';

/** The die slows as it settles. */
const TUMBLE_MILLISECONDS = [45, 55, 70, 90, 110];
const STEP_MILLISECONDS = 75;

/** What an animation changes in the scene of a Frame. */
export interface AnimationState {
  readonly position?: number;
  readonly rivalTile?: number;
  readonly die?: number | undefined;
  readonly tumbling?: boolean;
}

/** Draws one still of an animation. */
export type Draw = (animation: AnimationState) => Scene;

/** Every other face passes by, so the one that it lands on is never shown early. */
export function tumbling(die: number, turn: number, draw: Draw, told: number): Beat[] {
  return TUMBLE_MILLISECONDS.map((milliseconds, index) => {
    const face = ((die + ((turn + 2 * index) % (D6.sides - 1))) % D6.sides) + 1;
    return { scene: draw({ die: face, tumbling: true }), told, milliseconds };
  });
}

export function walking(
  before: AnyRaceFrame,
  after: AnyRaceFrame,
  die: number | undefined,
  draw: Draw,
): Beat[] {
  const distance = after.view.position - before.view.position;
  // Anything longer than a die, such as a ride or what an edited replay says, ends with a jump.
  return Array.from({ length: Math.min(Math.abs(distance), D6.high) }, (_, index) => ({
    scene: draw({ die, position: before.view.position + Math.sign(distance) * (index + 1) }),
    told: toldBeforeMoving(after),
    milliseconds: STEP_MILLISECONDS,
  }));
}

export function toldBeforeMoving({ events }: AnyRaceFrame): number {
  const move = events.findIndex((event) => event.type === 'moved');
  return move < 0 ? events.length : move;
}

/** How far this turn's move went. */
export function stepsTaken({ events }: AnyRaceFrame): number | undefined {
  const move = events.find(({ type }) => type === 'moved');
  return move && 'from' in move && 'to' in move ? Number(move.to) - Number(move.from) : undefined;
}
