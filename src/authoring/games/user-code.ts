import * as v from 'valibot';
import { InputError } from '../../engine/errors.js';
import { copyOf } from '../../engine/plain-data.js';
import type { Schema } from '../../engine/schema.js';
import { printable } from '../../engine/words.js';
import { runUserCode } from '../modules/guard.js';
import { placeOf, reasonOf } from '../modules/place.js';

/** The one door to a user's game. Whatever goes wrong behind it becomes an InputError with the file and the line. */
export class UserCode {
  /** `name` stands where no line is known. */
  constructor(private readonly name: string) {}

  /** `what` is being called, such as `draw()`. */
  call<T>(what: string, work: () => T): T {
    let answer: T;
    try {
      answer = runUserCode(work);
    } catch (cause) {
      const place = placeOf(cause) ?? this.name;
      throw new InputError(`${place}: ${what} failed: ${reasonOf(cause).replace(/\.?$/, '.')}`, { cause });
    }
    if (typeof Object(answer).then !== 'function') return answer;
    // Left unhandled, its rejection would crash the process on top of this error.
    Promise.resolve(answer).catch(() => {});
    throw this.fault(`${what} gave a promise. A game never waits, so it can't be async.`);
  }

  /** An answer that must have a certain shape. Its text comes back safe to show. */
  ask<T>(what: string, schema: Schema<T>, work: () => unknown): T {
    // Reading the answer may run the user's getters.
    const result = runUserCode(() => v.safeParse(schema, this.call(what, work), { abortEarly: true }));
    if (result.success) return result.output;
    const [issue] = result.issues;
    const field = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? `item ${key + 1}` : key));
    const fault =
      issue.received === 'undefined'
        ? `${field.length > 0 ? 'it is missing' : 'it gave nothing. Is a return missing'}`
        : issue.message.replace(/^Invalid \w+: /, '').slice(0, 250);
    const where = field.length > 0 ? ` at ${field.join(', ')}` : '';
    throw this.fault(`${what} is wrong${where}: ${fault}${fault.endsWith('return missing') ? '?' : '.'}`);
  }

  /** A copy of an answer that must survive JSON. */
  askForData(what: string, work: () => unknown): unknown {
    const answer = this.call(what, work);
    const part = this.call(what, () => nonJsonPart(answer));
    if (part === undefined) return runUserCode(() => copyOf(answer));
    throw this.fault(
      `${what} gave ${part}, which a file can't hold. Give only numbers, text, true, false, null, and lists and {objects} of these.`,
    );
  }

  fault(message: string): InputError {
    return new InputError(printable(`${this.name}: ${message}`));
  }
}

const DEEPEST = 50;

/** The first part of `value` that JSON would lose or change, such as "a Map at seen". A field may be undefined. */
function nonJsonPart(value: unknown, path: readonly (string | number)[] = []): string | undefined {
  const kind = path.length > DEEPEST ? 'a circular reference' : nonJsonKind(value, path);
  if (kind) return path.length > 0 ? `${kind} at ${path.slice(0, 6).join('.')}` : kind;
  if (typeof value !== 'object' || value === null) return undefined;
  for (const [key, part] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const found = nonJsonPart(part, [...path, key]);
    if (found) return found;
  }
  return undefined;
}

function nonJsonKind(value: unknown, path: readonly (string | number)[]): string | undefined {
  switch (typeof value) {
    case 'string':
    case 'boolean':
      return undefined;
    case 'undefined':
      return typeof path.at(-1) === 'string' ? undefined : 'undefined';
    case 'number':
      return Number.isFinite(value) ? undefined : String(value);
    case 'object':
      return value === null || Array.isArray(value) || isLiteral(value)
        ? undefined
        : `an instance of ${value.constructor?.name || 'a class'}`;
    default:
      return `a ${typeof value}`;
  }
}

/** Under jest there is more than one `Object`, so this goes by the length of the chain of prototypes. */
function isLiteral(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
