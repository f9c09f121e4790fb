import * as v from 'valibot';
import { InputError } from './errors.js';
import type { Frame, GameEvent, View } from './frame.js';
import type { Grid } from './grid.js';
import { LIMITS } from './limits.js';
import type { Settings, Snapshot } from './snapshot.js';
import { printable } from './words.js';

type Schema<T> = v.GenericSchema<unknown, T>;

/** Schemas check structure, not today's balance, so their bounds only keep out the absurd. */
const LARGEST = 1_000_000_000;

export function wholeNumber(low = 0, high = LARGEST): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));
}

export const signedNumber = wholeNumber(-LARGEST);

const probability: Schema<number> = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

/** Text to be shown. Whoever wrote the file, it can't send the terminal control codes. */
export const shownText: Schema<string> = v.pipe(v.string(), v.maxLength(2000), v.transform(printable));

export function listOf<T>(item: Schema<T>, longest = 2000): Schema<T[]> {
  return v.pipe(v.array(item), v.maxLength(longest));
}

/** The `x` and `y` entries of something that stands on `grid`. */
export function pointEntries(grid: Grid): { x: Schema<number>; y: Schema<number> } {
  return { x: wholeNumber(0, grid.width - 1), y: wholeNumber(0, grid.height - 1) };
}

/** A map of `grid`: one string a row. */
export function mapOf(grid: Grid): Schema<string[]> {
  return v.pipe(v.array(v.pipe(shownText, v.length(grid.width))), v.length(grid.height));
}

export const settingsSchema: Schema<Settings> = v.object({
  // Twice the limit, since a character may take two code units.
  seed: v.pipe(v.string(), v.nonEmpty(), v.maxLength(2 * LIMITS.seedCharacters)),
  name: shownText,
  options: v.record(v.string(), shownText),
});

const rngSchema = v.pipe(
  v.array(wholeNumber(-(2 ** 31), 2 ** 31 - 1)),
  v.length(4),
  v.check((words) => words.some((word) => word !== 0), 'The dice are stuck at zero'),
);

export function snapshotSchema<S, E extends GameEvent>(
  mode: string,
  state: Schema<S>,
  event: Schema<E>,
): Schema<Snapshot<S, E>> {
  const progress = { settings: settingsSchema, turn: wholeNumber(), events: listOf(event), rng: rngSchema };
  return v.object({ format: v.literal(1), mode: v.literal(mode), ...progress, state });
}

const choiceSchema = v.object({
  id: shownText,
  label: shownText,
  hotkey: v.optional(shownText),
  aliases: v.optional(listOf(shownText, 20)),
  detail: v.optional(shownText),
  chance: v.optional(probability),
  unavailable: v.optional(shownText),
});

const outcomeSchema = v.object({
  cause: shownText,
  scoreParts: listOf(v.object({ label: shownText, points: signedNumber }), 20),
});

export function frameSchema<V extends View, E extends GameEvent, P extends string>(
  mode: string,
  parts: { phases: readonly P[]; view: Schema<V>; event: Schema<E> },
): Schema<Frame<V, E, P>> {
  return v.object({
    mode: v.literal(mode),
    turn: wholeNumber(),
    status: v.picklist(['playing', 'won', 'lost']),
    phase: v.picklist([...parts.phases, 'over' as const]),
    events: listOf(parts.event),
    view: parts.view,
    choices: listOf(choiceSchema, 100),
    outcome: v.optional(outcomeSchema),
  });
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
