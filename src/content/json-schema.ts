import { isRecord } from '../engine/plain-data.js';
import type { JsonSchema } from './shapes/shape.js';
import { matchingName } from './spelling.js';

// Ways to read the JSON Schema of a pack, for code that has a pack's data and not its Shapes.

/** The schema of what is under `key`, however that is spelt. It is empty if nothing may be. */
export function schemaUnder(schema: JsonSchema, key: string): JsonSchema {
  const { properties, additionalProperties } = withoutNull(schema);
  const under = isRecord(properties)
    ? properties[matchingName(key, Object.keys(properties)) ?? '']
    : additionalProperties;
  return isRecord(under) ? under : {};
}

/** The keys that it names. A table, whose ids are the pack's to choose, has none. */
export function keysIn(schema: JsonSchema): string[] {
  const { properties } = withoutNull(schema);
  return isRecord(properties) ? Object.keys(properties) : [];
}

/** Whether it is of words to be shown, and not of a number, a symbol or an id. */
export function isText(schema: JsonSchema): boolean {
  return withoutNull(schema).maxLength !== undefined;
}

/** Whether it is of a map or a portrait, which is a block of text or a list of rows. */
export function isDrawing(schema: JsonSchema): boolean {
  return alternativesOf(withoutNull(schema)).some(({ type }) => type === 'string');
}

/** What a word such as the name of a hook means, if the schema says. */
export function meaningOf(word: string, schema: JsonSchema): unknown {
  return alternativesOf(withoutNull(schema)).find((alternative) => alternative.const === word)?.description;
}

/** An optional key may be null too. */
function withoutNull(schema: JsonSchema): JsonSchema {
  const [first = schema, second] = alternativesOf(schema);
  return second?.type === 'null' ? first : schema;
}

function alternativesOf({ anyOf }: JsonSchema): JsonSchema[] {
  return Array.isArray(anyOf) ? anyOf.filter(isRecord) : [];
}
