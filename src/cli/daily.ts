/** Everyone has the same UTC date, wherever they are. */
export function dailySeed(): string {
  return new Date().toISOString().slice(0, 10);
}
