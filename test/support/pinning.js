// How a game is pinned: its choices, and a digest of each Frame without its prose.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

const PROSE = new Set(['text', 'label', 'detail', 'name', 'cause', 'goal']);

/** The characters that a turn's digest is cut to. A whole game has a long one too. */
export const MARK_LENGTH = 2;

/** Adds the fields of `data` to `shape`, a tree of all the fields that a release's Frames had. */
export function learnShape(shape, data) {
  if (Array.isArray(data)) for (const item of data) learnShape(shape, item);
  else if (typeof data === 'object' && data !== null) {
    for (const key of Object.keys(data).filter((name) => !PROSE.has(name))) {
      shape[key] ??= {};
      learnShape(shape[key], data[key]);
    }
  }
  return shape;
}

/** Later releases may add fields, and a chance worked out in another order may differ in its last digits. */
function within(shape, data) {
  if (Array.isArray(data)) return data.map((item) => within(shape, item));
  if (typeof data === 'number') return Number(data.toFixed(9));
  if (typeof data !== 'object' || data === null) return data;
  const kept = {};
  for (const key in shape) if (key in data) kept[key] = within(shape[key], data[key]);
  return kept;
}

export function digestOf(text, length = 16) {
  return createHash('sha256').update(text).digest('base64url').slice(0, length);
}

/** A Frame's facts as text. `release` holds the shape, event types and choice ids that were released. */
export function factsOf(frame, release) {
  const events = frame.events.filter(({ type }) => release.events.includes(type));
  const choices = frame.choices
    .filter(({ id }) => release.choices.includes(id))
    .map((choice) => ({ ...choice, unavailable: 'unavailable' in choice }));
  return JSON.stringify(within(release.shape, { ...frame, events, choices }));
}

/** A choice is one character, which gives its place among the released ids. */
const ACCENTED = String.fromCharCode(...Array.from({ length: 192 }, (_, index) => 0xc0 + index));
const LETTERS = `abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ${ACCENTED}`;
export const packChoices = (ids, release) => ids.map((id) => LETTERS[release.choices.indexOf(id)]).join('');
export const unpackChoices = (text, release) =>
  [...text].map((digit) => release.choices[LETTERS.indexOf(digit)]);

/** A pinned game names its pack, so that a change to the shipped file is caught too. */
export function withShippedPack(options) {
  if (typeof options.pack !== 'string') return options;
  return { ...options, pack: parse(readFileSync(`examples/packs/${options.pack}.yaml`, 'utf8')) };
}
