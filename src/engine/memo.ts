/** Remembers the results of a pure function. Once it is full it starts afresh, so memory stays flat. */
export class Memo<T> {
  private readonly results = new Map<string, T>();

  constructor(private readonly capacity: number) {}

  get(key: string, compute: () => T): T {
    const known = this.results.get(key);
    if (known !== undefined) return known;
    if (this.results.size >= this.capacity) this.results.clear();
    const result = compute();
    this.results.set(key, result);
    return result;
  }
}

/** A function that computes its value when first called, and gives the same one ever after. */
export function once<T extends object>(compute: () => T): () => T {
  let value: T | undefined;
  return () => {
    value ??= compute();
    return value;
  };
}
