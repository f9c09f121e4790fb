import type { Location } from '../location.js';
import { type JsonSchema, type Reading, Shape, whole } from './shape.js';

/** A key that other rules have. These know it only in order to say what to write instead. */
class Refused extends Shape<undefined> {
  readonly blank = undefined;

  constructor(private readonly advice: string) {
    super();
  }

  read(_given: unknown, _base: undefined, location: Location): Reading<undefined> {
    location.fault(`is not used by these rules. ${this.advice}`);
    return whole(undefined);
  }

  jsonSchema(): JsonSchema {
    return { not: {}, description: `Not used by these rules. ${this.advice}` };
  }
}

export function refused(advice: string): Shape<undefined> {
  return new Refused(advice);
}
