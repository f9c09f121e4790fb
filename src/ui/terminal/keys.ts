import { MOVES } from '../../engine/choices.js';
import { DIRECTIONS, type Direction, isDirection } from '../../engine/grid.js';

export interface Key {
  /** A lower-case character, or a name such as `up`, `enter`, `space`, `escape`, `ctrl-c` or `paste`. */
  readonly name: string;
  /** What was typed or pasted, if anything. */
  readonly text: string;
  /** When it arrived, in milliseconds. */
  readonly at: number;
  /** Whether it was typed before the player could see the latest drawing. */
  readonly isTypedAhead?: boolean;
}

/** With Num Lock on, a terminal sends the same for these as for the digits above the letters. */
const NUMBER_PAD: Record<Direction, string> = { up: '8', left: '4', down: '2', right: '6' };

export function directionOf({ name }: Key): Direction | undefined {
  if (isDirection(name)) return name;
  return DIRECTIONS.find((direction) => MOVES[direction].hotkey === name || NUMBER_PAD[direction] === name);
}

export function isDigit({ name }: Pick<Key, 'name'>): boolean {
  return /^\d$/.test(name);
}

export function isConfirm({ name }: Key): boolean {
  return name === 'enter' || name === 'space';
}
