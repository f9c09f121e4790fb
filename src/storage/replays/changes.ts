import { isRecord } from '../../engine/plain-data.js';
import type { Fields } from '../disk/documents.js';
import { FileFault } from '../disk/faults.js';

/*
 * What turns one piece of JSON into another:
 *
 *     { key: change }   changes some fields of an object, or some items of an array, by index
 *     [value]           replaces it with this object or array
 *     []                removes the field
 *     anything else     replaces it with this string, number, boolean or null
 */

/** Far deeper than any Frame. */
const DEEPEST = 32;

/** Undefined if the two are alike. */
export function changesBetween(before: unknown, after: unknown): unknown {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (typeof after !== 'object' || after === null) return after;
  if (isRecord(before) && isRecord(after)) return changedParts(before, after);
  const inStep = Array.isArray(before) && Array.isArray(after) && before.length === after.length;
  return inStep ? changedParts(before, after) : [after];
}

function changedParts(before: object, after: object): Fields | undefined {
  const old = new Map(Object.entries(before));
  const changes: [string, unknown][] = [];
  for (const [key, value] of Object.entries(after)) {
    const change = changesBetween(old.get(key), value);
    if (change !== undefined) changes.push([key, change]);
    old.delete(key);
  }
  for (const [key, value] of old) if (value !== undefined) changes.push([key, []]);
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/** Leaves `before` as it is, and shares with it whatever has not changed. */
export function withChanges(before: unknown, changes: unknown, depth = 0): unknown {
  if (changes === undefined) return before;
  if (Array.isArray(changes)) return changes[0];
  if (!isRecord(changes)) return changes;
  if (depth > DEEPEST || typeof before !== 'object' || before === null) throw misfit();
  const parts = new Map<string, unknown>(Object.entries(before));
  for (const [key, change] of Object.entries(changes)) {
    const part = withChanges(parts.get(key), change, depth + 1);
    if (Array.isArray(before) && (part === undefined || !parts.has(key))) throw misfit();
    if (part === undefined) parts.delete(key);
    else parts.set(key, part);
  }
  return Array.isArray(before) ? [...parts.values()] : Object.fromEntries(parts);
}

function misfit(): FileFault {
  return new FileFault("its changes don't match the previous turn");
}
