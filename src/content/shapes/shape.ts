import type { Place } from '../place.js';
import { described } from '../spelling.js';

export type JsonSchema = Readonly<Record<string, unknown>>;

/** What came of reading one value of a pack. */
export interface Reading<T> {
  /** The content, with the change made. */
  readonly value: T;
  /** The change, in its one spelling. Undefined if it comes to nothing. */
  readonly change: unknown;
}

/** The type of the content that a shape describes. */
export type ContentOf<S> = S extends Shape<infer T> ? T : never;

/**
 * What one part of a game's content may be. From this one declaration come its type, the reading of a pack's
 * changes to it, the messages about their mistakes, and the JSON Schema that an editor completes from.
 */
export abstract class Shape<T> {
  /** Stands in for what is wrong or missing, so that reading can go on to the next mistake. */
  abstract readonly blank: T;

  /** Lays what a pack has `given` over the `base` that is there, if any. It never throws. */
  abstract read(given: unknown, base: T | undefined, place: Place): Reading<T>;

  abstract jsonSchema(): JsonSchema;

  /** Notes what can be known to be wrong only once the whole `content` has been put together. */
  verify(_value: T, _content: object, _place: Place): void {}

  /** Says what it means, for an editor to show. */
  about(description: string): Shape<T> {
    return new Refined(this, { description });
  }

  /** Adds a rule of the game's own, which notes a mistake at `place` if it is broken. */
  where(rule: Rule<T>): Shape<T> {
    return new Refined(this, {}, rule);
  }

  protected refuse(given: unknown, wanted: string, base: T | undefined, place: Place): Reading<T> {
    place.fault(`must be ${wanted}, but is ${described(given)}.`);
    return { value: base ?? this.blank, change: undefined };
  }
}

type Rule<T> = (value: T, place: Place) => void;

class Refined<T> extends Shape<T> {
  readonly blank: T;

  constructor(
    private readonly inner: Shape<T>,
    private readonly notes: JsonSchema,
    private readonly rule?: Rule<T>,
  ) {
    super();
    this.blank = inner.blank;
  }

  read(given: unknown, base: T | undefined, place: Place): Reading<T> {
    return this.inner.read(given, base, place);
  }

  jsonSchema(): JsonSchema {
    return { ...this.inner.jsonSchema(), ...this.notes };
  }

  override verify(value: T, content: object, place: Place): void {
    this.inner.verify(value, content, place);
    this.rule?.(value, place);
  }
}

/** A value that is replaced whole. */
export function whole<T>(value: T): Reading<T> {
  return { value, change: value };
}
