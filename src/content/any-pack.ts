import { isRecord } from '../engine/plain-data.js';
import type { JsonSchema } from './shapes/shape.js';

/** A JSON Schema of Frames, less all that it says of the built-in `content`: its ids, counts and size of map. */
export function forAnyPack(schema: JsonSchema, content: unknown): JsonSchema {
  const ids = new Set(Object.values(isRecord(content) ? content : {}).flatMap(idsIn));
  const within = (part: unknown): unknown =>
    Array.isArray(part) ? part.map(within) : isRecord(part) ? loosened(part) : part;
  const loosened = (part: JsonSchema): JsonSchema => {
    const isMap =
      isRecord(part.items) && part.items.minLength !== undefined && part.minItems === part.maxItems;
    if (isMap) return { type: 'array', items: { type: 'string' } };
    if (Array.isArray(part.enum) && part.enum.every((value) => ids.has(value))) return { type: 'string' };
    const kept = Object.entries(part).filter(([key]) => key !== 'maximum' || part.type !== 'integer');
    return Object.fromEntries(kept.map(([key, value]) => [key, within(value)]));
  };
  return loosened(schema);
}

/** Those of a table, a list of ids, or a row that has its own. */
function idsIn(part: unknown): unknown[] {
  if (Array.isArray(part)) return part;
  if (!isRecord(part)) return [];
  return Object.values(part).every(isRecord) ? Object.keys(part) : [part.id];
}
