import * as v from 'valibot';
import { InputError } from './errors.js';
import type { Grid } from './grid.js';
import { printable } from './words.js';

// The parts that schemas are made of. A schema checks structure and references, and never balance, so
// that a file still opens after a number has been tuned. Its bounds only keep out the absurd.

export type Schema<T> = v.GenericSchema<unknown, T>;

/** The type of what a schema lets through, which is not to be changed. */
export type Infer<S extends v.GenericSchema> = Frozen<v.InferOutput<S>>;

type Frozen<T> = T extends string | number | boolean | null | undefined
  ? T
  : { readonly [K in keyof T]: Frozen<T[K]> };

const LARGEST = 1_000_000_000;

export function wholeNumber(low = 0, high = LARGEST): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));
}

/** A count that rises by one. Adding one to 2 ** 53 changes nothing, so play can't take it out of bounds. */
export const runningCount = wholeNumber(0, 2 ** 53);

export const signedNumber = wholeNumber(-LARGEST);

const safeText = () => v.pipe(v.string(), v.maxLength(2000), v.transform(printable));

/** Text to be shown. Whoever wrote the file, it can't send the terminal control codes. */
export const shownText: Schema<string> = safeText();

/** Shown text that a later release may reword, so it is left out when two Frames are compared. */
export const prose: Schema<string> = safeText();

export function listOf<T>(item: Schema<T>, longest = 2000): Schema<readonly T[]> {
  return v.pipe(v.array(item), v.maxLength(longest));
}

/** Events of any of these `types`, with their own `fields` and their sentence. */
export function eventOf<const T extends readonly string[], F extends v.ObjectEntries>(types: T, fields: F) {
  return v.object({ type: v.picklist(types), ...fields, text: prose });
}

/** The `x` and `y` entries of something that stands on `grid`. */
export function pointEntries(grid: Grid): { x: Schema<number>; y: Schema<number> } {
  return { x: wholeNumber(0, grid.width - 1), y: wholeNumber(0, grid.height - 1) };
}

/** A map of `grid`: one string a row. */
export function mapOf(grid: Grid): Schema<readonly string[]> {
  return v.pipe(v.array(v.pipe(shownText, v.length(grid.width))), v.length(grid.height));
}

/** Gives `data` its type, or throws an InputError that names the first wrong field. */
export function validated<T>(schema: Schema<T>, data: unknown, what: string): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  const fault = `${field ? `${field}: ` : ''}${issue.message}`;
  throw new InputError(`${what} is not valid (${printable(fault.slice(0, 160))}).`);
}

/** Where valibot keeps the schemas inside a schema. */
interface Nested {
  readonly type: string;
  readonly entries?: Readonly<Record<string, Nested>>;
  readonly item?: Nested;
  readonly value?: Nested;
  readonly wrapped?: Nested;
  readonly options?: readonly (Nested & v.GenericSchema)[];
}

/** A copy of valid `data` in which whatever its schema declares to be `prose` is blank. */
export function withoutProse<T>(schema: Schema<T>, data: T): T;
export function withoutProse(schema: Nested | undefined, data: unknown): unknown;
export function withoutProse(schema: Nested | undefined, data: unknown): unknown {
  if (schema?.wrapped) return withoutProse(schema.wrapped, data);
  if (schema === prose && typeof data === 'string') return '';
  if (!schema || typeof data !== 'object' || data === null) return data;
  if (schema.options) {
    const fitting = schema.options.find((option) => v.is(option, data));
    return withoutProse(fitting, data);
  }
  if (Array.isArray(data))
    return schema.item === prose ? [] : data.map((item) => withoutProse(schema.item, item));
  return Object.fromEntries(
    Object.entries(data).map(([key, part]) => [
      key,
      withoutProse(schema.entries?.[key] ?? schema.value, part),
    ]),
  );
}
