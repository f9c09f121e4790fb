import { D6 } from '../../../../engine/dice.js';
import type { Beat, Scene } from '../../../../engine/scene.js';
import type { AnyRaceFrame } from '../schema.js';
import { lastDie, type Pose } from './pose.js';

/** The die slows as it settles. */
const TUMBLE_MILLISECONDS = [45, 55, 70, 90, 110];
const LANDED_MILLISECONDS = 180;
/** A fight's sum stays long enough to read before the token moves. */
const FOUGHT_MILLISECONDS = 450;
const STEP_MILLISECONDS = 75;

/** Draws the Frame before the turn, in a pose. */
type Draw = (pose: Pose) => Scene;

/** The die tumbles and lands, and then the token walks. Scores and treats change only at the end. */
export function animate(before: AnyRaceFrame, after: AnyRaceFrame, draw: Draw): Beat[] {
  const die = lastDie(after);
  return [
    ...(die === undefined ? [] : throwing(before, after, die, draw)),
    ...walking(before, after, die, draw),
  ];
}

/** Every other face passes by, so the one that it lands on is never shown early. */
export function tumbling(die: number, turn: number, draw: Draw, told: number): Beat[] {
  return TUMBLE_MILLISECONDS.map((milliseconds, index) => {
    const face = ((die + ((turn + 2 * index) % (D6.sides - 1))) % D6.sides) + 1;
    return { scene: draw({ die: face, tumbling: true }), told, milliseconds };
  });
}

function throwing(before: AnyRaceFrame, after: AnyRaceFrame, die: number, draw: Draw): Beat[] {
  const tumbles = tumbling(die, after.turn, draw, 0);
  const milliseconds = before.phase === 'monster' ? FOUGHT_MILLISECONDS : LANDED_MILLISECONDS;
  return [...tumbles, { scene: draw({ die }), told: toldBeforeMoving(after), milliseconds }];
}

export function walking(
  before: AnyRaceFrame,
  after: AnyRaceFrame,
  die: number | undefined,
  draw: Draw,
): Beat[] {
  const distance = after.view.position - before.view.position;
  // No real move is longer than a die, whatever an edited replay says.
  return Array.from({ length: Math.min(Math.abs(distance), D6.high) }, (_, index) => ({
    scene: draw({ die, position: before.view.position + Math.sign(distance) * (index + 1) }),
    told: toldBeforeMoving(after),
    milliseconds: STEP_MILLISECONDS,
  }));
}

function toldBeforeMoving({ events }: AnyRaceFrame): number {
  const move = events.findIndex((event) => event.type === 'moved');
  return move < 0 ? events.length : move;
}
