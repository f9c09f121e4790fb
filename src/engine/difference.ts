/** The path to the first part in which two pieces of plain data differ, such as `['hero', 'gold']`. */
export function firstDifference(ours: unknown, theirs: unknown): string[] | undefined {
  if (ours === theirs) return undefined;
  if (!isComposite(ours) || !isComposite(theirs)) return [];
  for (const key of Object.keys({ ...ours, ...theirs })) {
    const path = firstDifference(ours[key], theirs[key]);
    if (path) return [key, ...path];
  }
  return undefined;
}

function isComposite(data: unknown): data is Readonly<Record<string, unknown>> {
  return typeof data === 'object' && data !== null;
}
