import * as v from 'valibot';
import { choiceSchema } from '../../engine/formats.js';
import { TONES } from '../../engine/line.js';
import { listOf, shownText, signedNumber } from '../../engine/schema.js';
import { MOST_LINES } from './schema.js';

// What a user's module must give. It may be plain JavaScript, so nothing here trusts the kit's types.

const code = <F>() => v.custom<F>((value) => typeof value === 'function', 'Expected a function');
const words = v.pipe(shownText, v.nonEmpty('Expected some text'));
const span = v.object({ text: shownText, tone: v.picklist(TONES) });

/** Text of several lines counts as several entries. */
function inLines<T>(entry: v.GenericSchema<unknown, T>) {
  const split = (each: unknown) => (typeof each === 'string' ? each.split(/\r?\n/) : [each]);
  return v.pipe(
    v.array(v.unknown()),
    v.transform((entries): unknown[] => entries.flatMap(split)),
    v.array(entry),
    v.maxLength(MOST_LINES),
  );
}

export const designSchema = v.object({
  title: v.pipe(words, v.maxLength(40)),
  goal: words,
  rules: v.optional(inLines(shownText), []),
  game: code<new (start: unknown) => unknown>(),
  setUp: code<(luck: unknown) => unknown>(),
  hint: v.optional(code<(frame: unknown) => unknown>()),
});

export type Design = v.InferOutput<typeof designSchema>;

export const hintSchema = v.object({ choice: v.string(), reason: shownText });

export const speechSchema = inLines(shownText);

/** By the name of the Game's method. */
export const ANSWERS = {
  actions: listOf(
    v.object({
      ...choiceSchema().entries,
      id: words,
      label: words,
      hotkey: v.optional(
        v.pipe(v.string(), v.regex(/^[!-@[-~]$/, 'Expected one lower-case letter, digit or sign')),
      ),
      unavailable: v.optional(words),
      take: code<() => unknown>(),
    }),
    100,
  ),
  draw: inLines(
    v.union(
      [shownText, listOf(v.union([shownText, span]))],
      `Expected text, or a list of text and toned(tone, text) pieces, whose tones are ${TONES.join(', ')}`,
    ),
  ),
  score: signedNumber,
  ending: v.optional(
    v.object({
      status: v.picklist(['won', 'lost']),
      cause: words,
      scoreParts: v.optional(listOf(v.object({ label: shownText, points: signedNumber }), 20)),
    }),
  ),
  phase: v.pipe(
    words,
    v.notValue('over', 'The phase "over" is reserved for when ending() returns an ending'),
  ),
  view: v.pipe(
    v.looseObject({}),
    v.check((view) => !('goal' in view || 'lines' in view), 'The names goal and lines are taken'),
  ),
};
