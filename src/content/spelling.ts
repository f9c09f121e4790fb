import { listed, quoted } from '../engine/words.js';
import { suggestion } from '../ui/text/suggest.js';

const MOST_LISTED = 24;

/** `runBack`, `Run Back` and `run-back` are one key. A key of one character is a symbol, and must be exact. */
export function folded(key: string): string {
  return key.length === 1
    ? key
    : key
        .normalize('NFKC')
        .toLowerCase()
        .replace(/[\s_-]/g, '');
}

export function spelt<Name extends string>(typed: string, names: readonly Name[]): Name | undefined {
  return names.find((name) => folded(name) === folded(typed));
}

/** The name that was probably meant, or else all of them. It begins with a space. */
export function adviceOn(typed: string, names: readonly string[]): string {
  const few = names.length > MOST_LISTED ? [...names.slice(0, MOST_LISTED), 'another'] : names;
  return suggestion(typed, names) || (names.length > 0 ? ` Use ${listed(few, 'or')}.` : '');
}

export function isMapping(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A key with nothing under it, as when all its lines have been made comments, changes nothing. */
export function orNothing(given: unknown): unknown {
  return given === '' ? {} : (given ?? {});
}

/** The text of a single value, whichever type its parser gave it. */
export function scalarText(value: unknown): string | undefined {
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value) : undefined;
}

/** What was given, for a message. */
export function described(value: unknown): string {
  if (value === null || value === undefined || value === '') return 'empty';
  const text = scalarText(value);
  if (text !== undefined) return quoted(text);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return isMapping(value) ? 'a group of keys' : 'not data';
}
