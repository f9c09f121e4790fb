/** Remembers the results of a pure function. Once it is full it starts afresh, so memory stays flat. */
export class Memo<T> {
  private readonly results = new Map<string | number, T>();

  constructor(private readonly capacity: number) {}

  get(key: string | number, compute: () => T): T {
    const known = this.results.get(key);
    if (known !== undefined) return known;
    if (this.results.size >= this.capacity) this.results.clear();
    const result = compute();
    this.results.set(key, result);
    return result;
  }
}

/** Remembers only the last result, for as long as the very same values go into it. They must never change. */
export class Latest<T> {
  private last: { readonly inputs: readonly unknown[]; readonly result: T } | undefined;

  get(inputs: readonly unknown[], compute: () => T): T {
    if (!this.last || !areSame(this.last.inputs, inputs)) this.last = { inputs, result: compute() };
    return this.last.result;
  }
}

function areSame(these: readonly unknown[], those: readonly unknown[]): boolean {
  for (let index = 0; index < these.length; index++) if (these[index] !== those[index]) return false;
  return these.length === those.length;
}

/** A pure function of an object that never changes, which works out each result only once. */
export function remembering<K extends object, T>(compute: (key: K) => T): (key: K) => T {
  const results = new WeakMap<K, T>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined) return known;
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}

/** A function that computes its value when first called, and gives the same one ever after. */
export function once<T extends object>(compute: () => T): () => T {
  let value: T | undefined;
  return () => {
    value ??= compute();
    return value;
  };
}
