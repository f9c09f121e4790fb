import { isRecord } from '../engine/plain-data.js';
import { adviceOn } from '../text/suggest.js';
import { normalizedKey } from './spelling.js';

// Authors know a row by its name on the screen, such as Gorm, and must write its id, such as giant.

/** If `typed` is what the `builtIn` content calls one of these rows, a sentence that gives its id. */
export function screenNameAdvice(typed: string, ids: readonly string[], builtIn: object): string {
  for (const [id, name] of namesIn(builtIn)) {
    if (ids.includes(id) && bare(name) === bare(typed))
      return ` On the screen it is ${name}, but a pack calls it by its id. Write ${id}.`;
  }
  return '';
}

/** The row that was probably meant, or else all of them. It begins with a space. */
export function adviceOnRow(typed: string, ids: readonly string[], builtIn: object): string {
  return screenNameAdvice(typed, ids, builtIn) || adviceOn(typed, ids);
}

/** Each text or row's `name` at any depth, with the key that it is under. */
function* namesIn(data: object): Generator<[key: string, name: string]> {
  for (const [key, value] of Object.entries(data)) {
    const name = isRecord(value) ? value.name : value;
    if (typeof name === 'string') yield [key, name];
    if (isRecord(value)) yield* namesIn(value);
  }
}

function bare(name: string): string {
  return normalizedKey(name.replace(/^the[\s_-]/i, ''));
}
