import { TONES } from '../../engine/line.js';
import { quoted } from '../../engine/words.js';
import type { Place } from '../place.js';
import { oneOf } from './texts.js';

// Shapes and rules that more than one game has.

export const tone = oneOf(TONES).about('Its colour');

/** Notes each place whose value an earlier one has. */
export function refuseRepeats(values: Iterable<readonly [place: Place, value: string | undefined]>): void {
  const first = new Map<string, Place>();
  for (const [place, value] of values) {
    if (!value) continue;
    const other = first.get(value)?.path;
    if (other) place.fault(`is ${quoted(value)}, as ${other.join('.')} is. Change one.`, { cause: other });
    else first.set(value, place);
  }
}

/** One key of every row of a table, with its place. */
export function column<Key extends string>(
  rows: Readonly<Record<string, { readonly [K in Key]?: string }>>,
  key: Key,
  table: Place,
): [Place, string | undefined][] {
  return Object.entries(rows).map(([id, row]) => [table.at(id, key), row[key]]);
}

/** Notes each square of a drawn `map` that is none of the `legend`'s symbols. */
export function refuseStrangeSquares(map: readonly string[], legend: readonly string[], place: Place): void {
  for (const [row, line] of map.entries()) {
    const strange = [...line].find((square) => !legend.includes(square));
    if (strange)
      place.fault(
        `has ${quoted(strange)} in row ${row + 1}. Use only ${[...new Set(legend)].filter(Boolean).join(' ')} there.`,
        { row },
      );
  }
}

/** Notes it unless a drawn `map` has `count` of this symbol, which stands for `what`. */
export function requireSquares(
  map: readonly string[],
  symbol: string,
  count: number,
  what: string,
  place: Place,
): void {
  const found = map.join('').split(symbol).length - 1;
  if (found !== count) place.add(`must have ${count} ${symbol} (${what}), but has ${found}.`);
}

/** A drawn `map` in which a letter that is none of the `symbols` stands for the one of its other case. */
export function inTheCaseOf(symbols: readonly string[], map: readonly string[]): string[] {
  const meant = (square: string) =>
    symbols.includes(square)
      ? square
      : (symbols.find((symbol) => symbol.toLowerCase() === square.toLowerCase()) ?? square);
  return map.map((row) => [...row].map(meant).join(''));
}
