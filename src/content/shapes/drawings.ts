import { counted, printable, quoted } from '../../engine/words.js';
import { widthOf } from '../../text/width.js';
import type { Location } from '../location.js';
import { scalarText } from '../spelling.js';
import { type JsonSchema, type Reading, Shape, whole } from './shape.js';
import { token } from './texts.js';

type Rows = readonly string[];

interface Size {
  readonly width: number;
  readonly height: number;
}

/** Whether it takes exactly one column, so that what follows it stays in line. */
function isNarrow(character: string): boolean {
  return character.length === 1 && printable(character) === character && widthOf(character) === 1;
}

/** Rows of characters, written as a block of text or as a list. */
class Drawing extends Shape<Rows> {
  readonly blank: Rows = [];

  constructor(protected readonly largest: Size) {
    super();
  }

  read(given: unknown, base: Rows | undefined, location: Location): Reading<Rows> {
    const lines = Array.isArray(given) ? Array.from(given, scalarText) : scalarText(given)?.split(/\r\n?|\n/);
    if (!lines?.every((line) => line !== undefined))
      return this.refuse(given, 'rows of characters, under a |', base, location);
    const rows = lines.map((line) => this.tidied(line));
    while (rows.at(-1) === '') rows.pop();
    this.inspect(rows, location);
    return whole(rows);
  }

  jsonSchema(): JsonSchema {
    const { width, height } = this.largest;
    return {
      anyOf: [{ type: 'string' }, { type: 'array', items: { type: 'string' } }],
      $comment: `Up to ${height} rows of ${width} characters`,
    };
  }

  protected tidied(row: string): string {
    return row.trimEnd().normalize();
  }

  protected inspect(rows: Rows, location: Location): void {
    const { width, height } = this.largest;
    if (rows.length > height) location.fault(`has ${rows.length} rows, and the most is ${height}.`);
    for (const [row, line] of rows.slice(0, height).entries()) {
      const odd = [...line.slice(0, width)].find((character) => !isNarrow(character));
      const what = odd === '\t' ? 'a tab' : quoted(odd ?? '');
      if (odd) location.fault(`has ${what} in row ${row + 1}, which is not one column wide.`, { row });
      if (line.length > width)
        location.fault(`has ${line.length} characters in row ${row + 1}, and the most is ${width}.`, { row });
    }
  }
}

/** A rectangle of squares, a character each. Spaces between them are only for the eye. */
class Plan extends Drawing {
  constructor(
    private readonly smallest: Size,
    largest: Size,
  ) {
    super(largest);
  }

  protected override tidied(row: string): string {
    return row.replace(/\s/g, '');
  }

  protected override inspect(rows: Rows, location: Location): void {
    super.inspect(rows, location);
    const shown = rows.slice(0, this.largest.height);
    const rowsAsLongAs = ({ length }: string) => shown.filter((other) => other.length === length).length;
    const width = shown.toSorted((a, b) => rowsAsLongAs(b) - rowsAsLongAs(a))[0]?.length ?? 0;
    for (const [row, { length }] of shown.entries()) {
      const ragged = `is ragged: row ${row + 1} has ${counted(length, 'square')}, where others have ${width}.`;
      if (length !== width) location.fault(`${ragged} Make every row the same length.`, { row });
    }
    const { smallest } = this;
    if (width >= smallest.width && rows.length >= smallest.height) return;
    const advice = rows.length === 1 ? ' Put a | after its colon, to keep the rows apart.' : '';
    location.fault(
      `is ${width} by ${rows.length}, and the least is ${smallest.width} by ${smallest.height}.${advice}`,
    );
  }
}

export function art(width: number, height: number): Shape<Rows> {
  return new Drawing({ width, height });
}

export function plan(smallest: Size, largest: Size): Shape<Rows> {
  return new Plan(smallest, largest);
}

/** What a square is drawn as. */
export const glyph = token(/^\S$/, 'one character').where((character, location) => {
  if (!isNarrow(character)) location.fault('must be one column wide.');
});
