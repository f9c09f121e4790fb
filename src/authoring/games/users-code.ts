import * as v from 'valibot';
import { InputError } from '../../engine/errors.js';
import { copyOf } from '../../engine/plain-data.js';
import type { Schema } from '../../engine/schema.js';
import { printable } from '../../engine/words.js';
import { runUserCode } from '../modules/guard.js';
import { placeOf, reasonOf } from '../modules/place.js';
import { unplainPart } from './plain-data.js';

/** The one door to a user's game. Whatever goes wrong behind it becomes an InputError with the file and the line. */
export class UsersCode {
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
    const part = this.call(what, () => unplainPart(answer));
    if (part === undefined) return runUserCode(() => copyOf(answer));
    throw this.fault(
      `${what} gave ${part}, which a file can't hold. Give only numbers, text, true, false, null, and lists and {objects} of these.`,
    );
  }

  fault(message: string): InputError {
    return new InputError(printable(`${this.name}: ${message}`));
  }
}
