import type { Key as NodeKey } from 'node:readline';
import { MOVES } from '../../engine/choices.js';
import { DIRECTIONS, type Direction, isDirection } from '../../engine/grid.js';
import { printable } from '../../engine/words.js';

export interface Key {
  /** A lower-case character, or a name such as `up`, `enter`, `space`, `escape` or `ctrl-c`. */
  readonly name: string;
  /** The character that was typed, if any. */
  readonly text: string;
  /** When it arrived, in milliseconds. */
  readonly at: number;
}

const ESCAPE = '\x1b';

/** Node reads Esc and a quick next key as one Alt-key, which would lose both. */
export function keysOf({ name, sequence = '', ctrl, meta }: NodeKey, at: number): Key[] {
  const afterEscape = sequence.startsWith(ESCAPE) && (sequence.length === 2 || sequence[1] === ESCAPE);
  const typed = afterEscape ? sequence.slice(1) : sequence;
  const text = printable(typed) === typed && (afterEscape || !meta) ? typed : '';
  const named = name === 'return' ? 'enter' : (name ?? text.toLowerCase());
  const key = { name: ctrl && named.length === 1 ? `ctrl-${named}` : named, text, at };
  return afterEscape ? [{ name: 'escape', text: '', at }, key] : [key];
}

export function directionOf({ name }: Key): Direction | undefined {
  return isDirection(name) ? name : DIRECTIONS.find((direction) => MOVES[direction].hotkey === name);
}

export function isConfirm({ name }: Key): boolean {
  return name === 'enter' || name === 'space';
}
