import { isRecord } from '../../engine/plain-data.js';
import type { Location } from '../location.js';
import { type JsonSchema, type Reading, Shape } from './shape.js';

const POSITION = '^[1-9][0-9]*$';

/** A pack gives a whole new list, or changes some of the entries by their positions, counted from 1. */
class List<Item> extends Shape<readonly Item[]> {
  readonly blank: readonly Item[];

  constructor(
    private readonly item: Shape<Item>,
    private readonly fewest: number,
    private readonly most: number,
  ) {
    super();
    this.blank = Array.from({ length: fewest }, () => item.blank);
  }

  read(given: unknown, base: readonly Item[] | undefined, location: Location): Reading<readonly Item[]> {
    const { fewest, most } = this;
    if (given === null || given === '') return this.refuse(given, 'a list, or [] for none', base, location);
    const isByPosition = isRecord(given) && Object.keys(given).every((key) => key.match(POSITION));
    const reading = isByPosition
      ? this.amended(given, base ?? [], location)
      : this.replaced(Array.isArray(given) ? given : [given], location);
    const { length } = reading.value;
    if (length >= fewest && length <= most) return reading;
    const wanted = fewest === most ? `${most}` : length > most ? `at most ${most}` : `at least ${fewest}`;
    location.fault(`must list ${wanted}.`);
    return { value: base ?? this.blank, change: undefined };
  }

  override verify(items: readonly Item[], content: object, location: Location): void {
    for (const [index, item] of items.entries()) this.item.verify(item, content, location.at(index + 1));
  }

  jsonSchema(): JsonSchema {
    const items = this.item.jsonSchema();
    const { fewest: minItems, most: maxItems } = this;
    const byPosition = { propertyNames: { pattern: POSITION }, additionalProperties: items };
    return { type: ['array', 'object'], items, minItems, maxItems, ...byPosition };
  }

  private replaced(given: readonly unknown[], location: Location): Reading<readonly Item[]> {
    const readings = Array.from(given.slice(0, this.most + 1), (item, index) =>
      this.item.read(item, undefined, location.at(index + 1)),
    );
    return { value: readings.map(({ value }) => value), change: readings.map(({ change }) => change ?? {}) };
  }

  private amended(given: object, base: readonly Item[], location: Location): Reading<readonly Item[]> {
    const value = [...base];
    const change: Record<string, unknown> = {};
    for (const [position, item] of Object.entries(given).slice(0, this.most + 1)) {
      const index = Number(position) - 1;
      if (index > value.length) {
        location.at(position).fault(`leaves a gap. The next in the list is ${value.length + 1}.`);
        continue;
      }
      ({ value: value[index], change: change[position] } = this.item.read(
        item,
        value[index],
        location.at(position),
      ));
    }
    return { value, change };
  }
}

/** Its type says as much of its length as a tuple can. */
export function list<T>(item: Shape<T>, most: 2, fewest: 2): Shape<readonly [T, T]>;
export function list<T>(item: Shape<T>, most: 3, fewest: 3): Shape<readonly [T, T, T]>;
export function list<T>(item: Shape<T>, most: number, fewest: 1): Shape<readonly [T, ...T[]]>;
export function list<T>(item: Shape<T>, most: number, fewest?: number): Shape<readonly T[]>;
export function list<T>(item: Shape<T>, most: number, fewest = 0): Shape<readonly T[]> {
  return new List(item, fewest, most);
}
