/** A choice as the advisor weighs it. Values are in health, and only their differences mean anything. */
export interface Option {
  readonly choice: string;
  readonly value: number;
  reason(): string;
}

/** The first of equals wins. */
export function bestOf<T extends { readonly value: number }>(options: readonly T[]): T {
  return options.reduce((best, option) => (option.value > best.value + 1e-9 ? option : best));
}
