import { printable } from '../engine/words.js';
import { clipped, padded, widthOf } from './width.js';

export interface Column<Row> {
  readonly title: string;
  readonly value: (row: Row) => string | number;
  /** Longer text is cut. */
  readonly widest?: number;
}

/** A heading and a line for each row. Numbers are set to the right. */
export function table<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): string[] {
  const set = columns.map(({ title, value, widest = Infinity }) => {
    const values = rows.map(value);
    const cells = [title, ...values.map((cell) => clipped(printable(String(cell)), widest))];
    const width = cells.reduce((most, cell) => Math.max(most, widthOf(cell)), 0);
    const isNumeric = values.some((cell) => typeof cell === 'number');
    return cells.map((cell) => (isNumeric ? cell.padStart(width) : padded(cell, width)));
  });
  return Array.from({ length: rows.length + 1 }, (_, line) =>
    set
      .map((cells) => cells[line])
      .join('  ')
      .trimEnd(),
  );
}
