const DEEPEST = 50;

/** The first part of `value` that JSON would lose or change, such as "a Map at seen". A field may be undefined. */
export function unplainPart(value: unknown, path: readonly (string | number)[] = []): string | undefined {
  const kind = path.length > DEEPEST ? 'something that holds itself' : unplainKind(value, path);
  if (kind) return path.length > 0 ? `${kind} at ${path.slice(0, 6).join('.')}` : kind;
  if (typeof value !== 'object' || value === null) return undefined;
  for (const [key, part] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const found = unplainPart(part, [...path, key]);
    if (found) return found;
  }
  return undefined;
}

function unplainKind(value: unknown, path: readonly (string | number)[]): string | undefined {
  switch (typeof value) {
    case 'string':
    case 'boolean':
      return undefined;
    case 'undefined':
      return typeof path.at(-1) === 'string' ? undefined : 'undefined';
    case 'number':
      return Number.isFinite(value) ? undefined : String(value);
    case 'object':
      return value === null || Array.isArray(value) || isLiteral(value)
        ? undefined
        : `an instance of ${value.constructor?.name || 'a class'}`;
    default:
      return `a ${typeof value}`;
  }
}

/** Under jest there is more than one `Object`, so this goes by the length of the chain of prototypes. */
function isLiteral(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
