import { isRecord } from '../engine/plain-data.js';
import { quoted } from '../engine/words.js';

// For a game's own checks on a pack, since only its view may import `ui/text`.
export { adviceOn } from '../text/suggest.js';

/** `runBack`, `Run Back` and `run-back` are one key. A key of one character is a symbol, and must be exact. */
export function normalizedKey(key: string): string {
  return key.length === 1
    ? key
    : key
        .normalize('NFKC')
        .toLowerCase()
        .replace(/[\s_-]/g, '');
}

export function matchingName<Name extends string>(typed: string, names: readonly Name[]): Name | undefined {
  return names.find((name) => normalizedKey(name) === normalizedKey(typed));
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
  return isRecord(value) ? 'a group of keys' : 'not data';
}
