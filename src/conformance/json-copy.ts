import { shortened } from '../engine/words.js';

/** Plain data as it was at one time. Comparing it as text is quick enough to do on every turn. */
export class JsonCopy<T> {
  readonly json: string;

  constructor(readonly live: T) {
    this.json = JSON.stringify(live);
  }

  copy(): T {
    return JSON.parse(this.json);
  }

  /** Where `other` first differs, such as `view.score is 4, not 3`. */
  differenceFrom(other: unknown): string | undefined {
    const json = JSON.stringify(other);
    return json === this.json ? undefined : firstDifference(this.copy(), JSON.parse(json), []);
  }
}

function firstDifference(expected: unknown, actual: unknown, path: readonly string[]): string | undefined {
  if (expected === actual) return undefined;
  if (!isWhole(expected) || !isWhole(actual) || Array.isArray(expected) !== Array.isArray(actual))
    return `${path.join('.')} is ${brief(actual)}, not ${brief(expected)}`;
  for (const key of Object.keys({ ...expected, ...actual })) {
    const found = firstDifference(expected[key], actual[key], [...path, key]);
    if (found) return found;
  }
  return undefined;
}

function isWhole(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null;
}

function brief(value: unknown): string {
  return value === undefined ? 'missing' : shortened(JSON.stringify(value), 60);
}
