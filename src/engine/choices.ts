import type { Choice, Frame } from './frame.js';
import { type Direction, isDirection } from './grid.js';

/** What every game's choice to step says, and the key that takes it. */
export const MOVES: Record<Direction, { id: Direction; label: string; hotkey: string }> = {
  up: { id: 'up', label: 'Up', hotkey: 'w' },
  left: { id: 'left', label: 'Left', hotkey: 'a' },
  down: { id: 'down', label: 'Down', hotkey: 's' },
  right: { id: 'right', label: 'Right', hotkey: 'd' },
};

export function isAvailable(choice: Choice): boolean {
  return choice.unavailable === undefined;
}

export function findChoice(frame: Frame, id: string): Choice | undefined {
  return frame.choices.find((choice) => choice.id === id);
}

export function canChoose(frame: Frame, id: string): boolean {
  const choice = findChoice(frame, id);
  return choice !== undefined && isAvailable(choice);
}

/** Whether the player is on foot, rather than at a menu. */
export function isWalking(frame: Frame): boolean {
  return frame.choices.some((choice) => isDirection(choice.id));
}

/** The bot that every game has: any available choice, each as likely as the next. */
export function chooseAtRandom(frame: Frame, random: () => number): string {
  const open = frame.choices.filter(isAvailable);
  const choice = open[Math.floor(random() * open.length)];
  if (!choice) throw new RangeError('There is no choice to make.');
  return choice.id;
}
