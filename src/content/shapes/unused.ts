import type { Place } from '../place.js';
import { type JsonSchema, type Reading, Shape, whole } from './shape.js';

/** A key that other rules have, and that these must carry but have no use for. */
class Unused<T> extends Shape<T> {
  constructor(
    readonly blank: T,
    private readonly advice: string,
  ) {
    super();
  }

  read(_given: unknown, base: T | undefined, place: Place): Reading<T> {
    place.fault(`is not used by these rules. ${this.advice}`);
    return whole(base ?? this.blank);
  }

  jsonSchema(): JsonSchema {
    return { not: {}, description: this.advice };
  }
}

export function unused<T>(value: T, advice: string): { shape: Shape<T>; usual: T } {
  return { shape: new Unused(value, advice), usual: value };
}
