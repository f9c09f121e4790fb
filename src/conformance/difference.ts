import { shortened } from '../engine/words.js';

/** Where two pieces of plain data first differ, such as `view.score is 4, not 3`. */
export function difference(expected: unknown, actual: unknown): string | undefined {
  // Comparing as text is quick enough to do on every turn.
  if (JSON.stringify(expected) === JSON.stringify(actual)) return undefined;
  return firstDifference(expected, actual, []);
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
