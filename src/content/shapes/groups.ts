import { isRecord } from '../../engine/plain-data.js';
import { listed, shortened } from '../../engine/words.js';
import { adviceOn, closestName } from '../../text/suggest.js';
import type { Location } from '../location.js';
import { matchingName, orNothing } from '../spelling.js';
import { type JsonSchema, type Reading, Shape } from './shape.js';

/** A key that a new row need not give. */
interface Optional<T> {
  readonly shape: Shape<T>;
  readonly isOptional: true;
}

/** A key that a new row need not give, though every row has it. */
interface Defaulted<T> {
  readonly shape: Shape<T>;
  readonly usual: T;
}

type Field = Shape<unknown> | Optional<unknown> | Defaulted<unknown>;
export type Fields = Readonly<Record<string, Field>>;

type ValueOf<F> = F extends Shape<infer T> | { shape: Shape<infer T> } ? T : never;
type Together<T> = { readonly [K in keyof T]: T[K] };
export type GroupOf<F extends Fields> = Together<
  { [K in keyof F as F[K] extends Optional<unknown> ? never : K]: ValueOf<F[K]> } & {
    [K in keyof F as F[K] extends Optional<unknown> ? K : never]?: ValueOf<F[K]>;
  }
>;

type Values = Readonly<Record<string, unknown>>;

const shapeOf = (field: Field) => ('shape' in field ? field.shape : field);

/** Keys that the game names. A pack gives only those that it changes, and null takes an optional one away. */
class Group extends Shape<Values> {
  readonly blank: Values;
  private readonly keys: readonly string[];
  private readonly requiredKeys: readonly string[];

  constructor(private readonly fields: Fields) {
    super();
    this.keys = Object.keys(fields);
    this.requiredKeys = Object.entries(fields).flatMap(([key, field]) => ('shape' in field ? [] : key));
    this.blank = Object.fromEntries(
      Object.entries(fields).flatMap(([key, field]) =>
        'isOptional' in field ? [] : [[key, 'usual' in field ? field.usual : field.blank]],
      ),
    );
  }

  read(given: unknown, base: Values | undefined, location: Location): Reading<Values> {
    const typed = orNothing(given);
    if (!isRecord(typed)) return this.refuse(given, `keys such as "${this.keys[0]}: ..."`, base, location);
    const changes = this.byKey(typed, location);
    const value = { ...(base ?? this.blank) };
    const change: Record<string, unknown> = {};
    for (const [key, field] of Object.entries(this.fields)) {
      if (!changes.has(key)) continue;
      const isRemoved = changes.get(key) === null && 'isOptional' in field;
      const reading = isRemoved
        ? undefined
        : shapeOf(field).read(changes.get(key), base?.[key], location.at(key));
      if (reading) value[key] = reading.value;
      else delete value[key];
      if (!reading || reading.change !== undefined) change[key] = reading ? reading.change : null;
    }
    if (!base) this.requireAll(typed, changes, location);
    return { value, change: base && Object.keys(change).length === 0 ? undefined : change };
  }

  /** A misspelt key is not missing: it is noted by itself, with the key that it stands for. */
  override missingKeys(given: unknown): string[] {
    const typed = orNothing(given);
    if (!isRecord(typed)) return [];
    const spellings = Object.keys(typed).filter((spelling) => typed[spelling] !== undefined);
    const meant = spellings.map((spelling) => {
      const [key = ''] = spelling.split(':');
      return matchingName(key, this.keys) ?? closestName(key, this.keys);
    });
    return this.requiredKeys.filter((key) => !meant.includes(key));
  }

  override verify(value: Values, content: object, location: Location): void {
    for (const [key, field] of Object.entries(this.fields))
      if (value[key] !== undefined) shapeOf(field).verify(value[key], content, location.at(key));
  }

  jsonSchema(): JsonSchema {
    const properties = Object.entries(this.fields).map(([key, field]) => {
      const schema = shapeOf(field).jsonSchema();
      return [key, 'isOptional' in field ? orNull(schema) : schema];
    });
    return {
      type: ['object', 'null'],
      properties: Object.fromEntries(properties),
      additionalProperties: false,
    };
  }

  private byKey(typed: Values, location: Location): Map<string, unknown> {
    const changes = new Map<string, unknown>();
    let section: string | undefined;
    for (const [spelling, change] of Object.entries(typed)) {
      const key = matchingName(spelling, this.keys);
      if (key) section = change === '' || isRecord(change) ? key : undefined;
      if (!key)
        location.at(spelling).fault(`is not a key here.${this.adviceOnKey(spelling, change, section)}`);
      else if (changes.has(key)) location.at(spelling).fault('is given twice. Keep one.');
      else if (change !== undefined) changes.set(key, change);
    }
    return changes;
  }

  /** `section` is the key above, if that can hold other keys. */
  private adviceOnKey(spelling: string, change: unknown, section: string | undefined): string {
    // Between braces, YAML takes any words with no value for a key.
    if (change === '' && spelling.includes(':'))
      return ` Put a space after the colon: ${shortened(spelling.replace(':', ': '), 60)}`;
    if (change === '' && spelling.includes(' '))
      return ' If it is part of the text before it, put that text in quotes.';
    const mayBeUnindented = section && !closestName(spelling, this.keys);
    const indenting = mayBeUnindented ? ` If it belongs under ${section}, indent it further.` : '';
    return adviceOn(spelling, this.keys) + indenting;
  }

  private requireAll(typed: Values, changes: ReadonlyMap<string, unknown>, location: Location): void {
    const missing = this.missingKeys(typed);
    if (missing.length > 0) location.fault(`is new, so it needs ${listed(missing)}.`);
    for (const key of this.requiredKeys) if (!changes.has(key)) location.at(key).suppress();
  }
}

export function orNull({ description, ...schema }: JsonSchema): JsonSchema {
  return { description, anyOf: [schema, { type: 'null' }] };
}

export function group<F extends Fields>(fields: F): Shape<GroupOf<F>>;
export function group(fields: Fields): Shape<Values> {
  return new Group(fields);
}

export function optional<T>(shape: Shape<T>): Optional<T> {
  return { shape, isOptional: true };
}

export function usually<T>(usual: NoInfer<T>, shape: Shape<T>): Defaulted<T> {
  return { shape, usual };
}

/** The same shape under each key of `meanings`, with that key's own description. */
export function each<Key extends string, T>(
  meanings: Readonly<Record<Key, string>>,
  shape: Shape<T>,
): Record<Key, Shape<T>>;
export function each(meanings: Readonly<Record<string, string>>, shape: Shape<unknown>): Fields {
  return Object.fromEntries(Object.entries(meanings).map(([key, meaning]) => [key, shape.about(meaning)]));
}
