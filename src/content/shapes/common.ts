import { TONES } from '../../engine/line.js';
import { firstDifference } from '../../engine/plain-data.js';
import { quoted } from '../../engine/words.js';
import type { Location } from '../location.js';
import { oneOf } from './texts.js';

// Shapes and rules that more than one game has.

export const tone = oneOf(TONES).about('Its colour');

/** Notes each location whose value an earlier one has. */
export function refuseRepeats(
  values: Iterable<readonly [location: Location, value: string | undefined]>,
): void {
  const first = new Map<string, Location>();
  for (const [location, value] of values) {
    if (!value) continue;
    const other = first.get(value)?.path;
    if (other) location.fault(`is ${quoted(value)}, as ${other.join('.')} is. Change one.`, { cause: other });
    else first.set(value, location);
  }
}

/** One key of every row of a table, with its location. */
export function column<Key extends string>(
  rows: Readonly<Record<string, { readonly [K in Key]?: string }>>,
  key: Key,
  table: Location,
): [Location, string | undefined][] {
  return Object.entries(rows).map(([id, row]) => [table.at(id, key), row[key]]);
}

/** Warns of each row that the pack adds to one of the content's tables, and that is not among the `used` ids. */
export function warnOfUnused<Table extends string>(
  content: Readonly<Record<NoInfer<Table>, object>>,
  table: Table,
  used: Iterable<string | undefined>,
  advice: string,
  location: Location,
): void {
  const known = new Set([...used, ...Object.keys(Reflect.get(location.builtIn, table))]);
  for (const id of Object.keys(content[table]))
    if (!known.has(id)) location.at(table, id).warn('unused', `is new, but can never appear. ${advice}`);
}

/** Warns of each built-in row that the pack changes, and that is not among the `used` ids. */
export function warnOfUnusedChanges<Table extends string>(
  content: Readonly<Record<NoInfer<Table>, Readonly<Record<string, object>>>>,
  table: Table,
  used: readonly (string | undefined)[],
  advice: string,
  location: Location,
): void {
  const builtIn: Readonly<Record<string, object>> = Reflect.get(location.builtIn, table);
  // A pack changes these to keep a row out of the game, or to free its symbol.
  const ignored = { count: 0, symbol: '' };
  for (const [id, before] of Object.entries(builtIn)) {
    const row = content[table][id];
    if (row && !used.includes(id) && firstDifference({ ...row, ...ignored }, { ...before, ...ignored }))
      location.at(table, id).warn('unused', `is changed, but can never appear. ${advice}`);
  }
}

/** Warns of a number that the pack changes to no effect, because its `drawing`, such as "board", decides it. */
export function warnIfOverruled(
  drawing: string,
  { given, builtIn, drawn }: { given: number; builtIn: number | undefined; drawn: number },
  location: Location,
): void {
  if (builtIn !== undefined && given !== builtIn && given !== drawn)
    location.warn(
      'unused',
      `does nothing, since the ${drawing} makes it ${drawn}. Take out one or the other.`,
    );
}

/** The ids of the rows that pass a test. */
export function idsWhere<Row>(
  rows: Readonly<Record<string, Row>>,
  passes: (row: Row, id: string) => boolean,
): string[] {
  return Object.entries(rows).flatMap(([id, row]) => (passes(row, id) ? id : []));
}

/** Notes each square of a drawn `map` that is none of the `legend`'s symbols. */
export function refuseStrangeSquares(
  map: readonly string[],
  legend: readonly string[],
  location: Location,
): void {
  for (const [row, line] of map.entries()) {
    const strange = [...line].find((square) => !legend.includes(square));
    if (strange)
      location.fault(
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
  location: Location,
): void {
  const found = map.join('').split(symbol).length - 1;
  if (found !== count) location.add(`must have ${count} ${symbol} (${what}), but has ${found}.`);
}

/** A drawn `map` in which a letter that is none of the `symbols` stands for the one of its other case. */
export function inTheCaseOf(symbols: readonly string[], map: readonly string[]): string[] {
  const meant = (square: string) =>
    symbols.includes(square)
      ? square
      : (symbols.find((symbol) => symbol.toLowerCase() === square.toLowerCase()) ?? square);
  return map.map((row) => [...row].map(meant).join(''));
}
