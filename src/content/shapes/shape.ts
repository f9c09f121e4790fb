import type { Location } from '../location.js';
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
 * A valibot schema would not do, since a pack is a set of loosely spelt changes to other content.
 */
export abstract class Shape<T> {
  /** Stands in for what is wrong or missing, so that reading can go on to the next mistake. */
  abstract readonly blank: T;

  /** Lays what a pack has `given` over the `base` that is there, if any. It never throws. */
  abstract read(given: unknown, base: T | undefined, location: Location): Reading<T>;

  /** A limit that the schema does not enforce goes in its `$comment`, so that `about` does not replace it. */
  abstract jsonSchema(): JsonSchema;

  /** Notes what can be known to be wrong only once the whole `content` has been put together. */
  verify(_value: T, _content: object, _place: Location): void {}

  /** The keys that a new row needs, and that a pack has not `given`. */
  missingKeys(_given: unknown): string[] {
    return [];
  }

  /** Says what it means, for `schema`, `content` and an editor to show. Every key needs one. */
  about(description: string): Shape<T> {
    return new Refined(this, { notes: { description } });
  }

  /** Says what each of its words means, for an editor to show beside the word. */
  explaining(meanings: Readonly<Record<string, string>>): Shape<T> {
    const anyOf = Object.entries(meanings).map(([word, description]) => ({ const: word, description }));
    return new Refined(this, { notes: { anyOf } });
  }

  /** Changes what the game is given. The pack keeps what was written, so its id stays the same. */
  adjusted(adjust: (value: T) => T): Shape<T> {
    return new Refined(this, { adjust });
  }

  /** Adds a rule of the game's own, which notes a mistake at `location` if it is broken. */
  where(rule: (value: T, location: Location) => void): Shape<T> {
    return new Refined(this, { rule });
  }

  /** Adds a rule that is only for what a pack writes here, and not for what is copied here from elsewhere. */
  whenGiven(ruleOnRead: (value: T, location: Location) => void): Shape<T> {
    return new Refined(this, { ruleOnRead });
  }

  protected refuse(given: unknown, wanted: string, base: T | undefined, location: Location): Reading<T> {
    location.fault(`must be ${wanted}, but is ${described(given)}.`);
    return { value: base ?? this.blank, change: undefined };
  }
}

interface Refinement<T> {
  readonly notes?: JsonSchema;
  adjust?(value: T): T;
  rule?(value: T, location: Location): void;
  ruleOnRead?(value: T, location: Location): void;
}

class Refined<T> extends Shape<T> {
  readonly blank: T;

  constructor(
    private readonly inner: Shape<T>,
    private readonly refinement: Refinement<T>,
  ) {
    super();
    this.blank = inner.blank;
  }

  read(given: unknown, base: T | undefined, location: Location): Reading<T> {
    const { value, change } = this.inner.read(given, base, location);
    this.refinement.ruleOnRead?.(value, location);
    return { value: this.refinement.adjust?.(value) ?? value, change };
  }

  override missingKeys(given: unknown): string[] {
    return this.inner.missingKeys(given);
  }

  jsonSchema(): JsonSchema {
    return { ...this.inner.jsonSchema(), ...this.refinement.notes };
  }

  override verify(value: T, content: object, location: Location): void {
    this.inner.verify(value, content, location);
    this.refinement.rule?.(value, location);
  }
}

/** A value that is replaced whole. */
export function whole<T>(value: T): Reading<T> {
  return { value, change: value };
}
