import { type Direction, type Point, step, walkingDistance } from '../../../../engine/grid.js';
import type { Habit } from '../content/shape.js';
import type { Ground } from './ground.js';

/** What an Octopod's senses are given to work on. */
interface Sighting {
  readonly ground: Ground;
  readonly from: Point;
  readonly heading: Direction;
  readonly player: Point;
  readonly isLit: boolean;
}

const SENSES: Record<Habit['noticesBy'], (sighting: Sighting) => boolean> = {
  sound: () => true,
  light: ({ ground, from, player, isLit }) => isLit && ground.hasLine(from, player),
  'looking-ahead': ({ ground, from, heading, player }) => {
    const ahead = step({ x: 0, y: 0 }, heading);
    const inLine = Math.sign(player.x - from.x) === ahead.x && Math.sign(player.y - from.y) === ahead.y;
    return inLine && ground.hasLine(from, player);
  },
};

/** The rules, the warnings and the hints all ask this. `extraRange` is added to the habit's range. */
export function notices(habit: Habit, extraRange: number, sighting: Sighting): boolean {
  return (
    walkingDistance(sighting.from, sighting.player) <= habit.range + extraRange &&
    SENSES[habit.noticesBy](sighting)
  );
}

/** How many squares it covers while the player takes the step with this number. */
export function stridesOn(habit: Habit, stepNumber: number): number {
  return Math.floor(stepNumber * habit.pace) - Math.floor((stepNumber - 1) * habit.pace);
}

export const OPPOSITE: Record<Direction, Direction> = {
  up: 'down',
  down: 'up',
  left: 'right',
  right: 'left',
};
