import type { Choice, Frame } from './frame.js';
import { isDirection } from './grid.js';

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
