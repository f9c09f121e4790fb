/** Through JSON rather than structuredClone, whose objects a user's jest takes for foreign ones. */
export function copyOf<T>(data: T): T {
  return JSON.parse(JSON.stringify(data));
}

/** Whether it is an object with named fields, and so neither a list nor null. */
export function isRecord(data: unknown): data is Readonly<Record<string, unknown>> {
  return isComposite(data) && !Array.isArray(data);
}

export interface Difference {
  /** Such as `['hero', 'gold']`. */
  readonly path: readonly string[];
  readonly ours: unknown;
  readonly theirs: unknown;
}

/** The first part in which two pieces of plain data differ. */
export function firstDifference(ours: unknown, theirs: unknown): Difference | undefined {
  if (ours === theirs) return undefined;
  if (!isComposite(ours) || !isComposite(theirs) || Array.isArray(ours) !== Array.isArray(theirs))
    return { path: [], ours, theirs };
  for (const key of Object.keys({ ...ours, ...theirs })) {
    const found = firstDifference(ours[key], theirs[key]);
    if (found) return { ...found, path: [key, ...found.path] };
  }
  return undefined;
}

function isComposite(data: unknown): data is Readonly<Record<string, unknown>> {
  return typeof data === 'object' && data !== null;
}
