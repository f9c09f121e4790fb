import { isRecord } from '../engine/plain-data.js';
/** What to change in, or add to, content of type `T`. A list is replaced whole. */
export type Changes<T> = T extends readonly unknown[]
  ? T
  : T extends object
    ? { readonly [K in keyof T]?: Changes<T[K]> }
    : T;

/** A variant of `base` that lists only what differs. `base` is left as it is. */
export function overlay<T>(base: T, changes: Changes<T>): T;
export function overlay(base: unknown, changes: unknown): unknown {
  if (!isRecord(base) || !isRecord(changes)) return changes;
  const rows = new Map(Object.entries(base));
  for (const [key, change] of Object.entries(changes)) rows.set(key, overlay(rows.get(key), change));
  return Object.fromEntries(rows);
}
