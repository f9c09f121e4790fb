import type { Range } from '../../engine/dice.js';
import { grouped } from '../../engine/words.js';
import type { Location } from '../location.js';
import { scalarText } from '../spelling.js';
import { type JsonSchema, type Reading, Shape, whole } from './shape.js';

/** "1,5" is no number: it would be 15 to some people, and one and a half to others. */
const NUMERAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

class Quantity extends Shape<number> {
  readonly blank: number;

  constructor(
    private readonly low: number,
    private readonly high: number,
    private readonly isWhole: boolean,
  ) {
    super();
    this.blank = low;
  }

  read(given: unknown, base: number | undefined, location: Location): Reading<number> {
    const { low, high, isWhole } = this;
    const text = scalarText(given)?.normalize('NFKC').trim().replace('\u2212', '-') ?? '';
    // Adding 0 turns -0 into the 0 that JSON would make of it.
    const value = NUMERAL.test(text) ? Number(text) + 0 : Number.NaN;
    if (value >= low && value <= high && (!isWhole || Number.isInteger(value))) return whole(value);
    const spelling = Number.isNaN(value) && /\d/.test(text) ? ', in plain digits' : '';
    const wanted = `a ${isWhole ? 'whole ' : ''}number from ${grouped(low)} to ${grouped(high)}${spelling}`;
    return this.refuse(given, wanted, base, location);
  }

  jsonSchema(): JsonSchema {
    return { type: this.isWhole ? 'integer' : 'number', minimum: this.low, maximum: this.high };
  }
}

class Span extends Shape<Range> {
  readonly blank: Range;

  constructor(private readonly end: Shape<number>) {
    super();
    this.blank = [end.blank, end.blank];
  }

  read(given: unknown, base: Range | undefined, location: Location): Reading<Range> {
    const ends = Array.isArray(given) ? given : [given, given];
    if (ends.length !== 2 || /\d ?(-|\.\.|to) ?\d/.test(scalarText(given) ?? ''))
      return this.refuse(given, 'a range, written as [1, 6]', base, location);
    const [low = 0, high = 0] = [0, 1].map((at) => this.end.read(ends[at], base?.[at], location).value);
    if (low > high) location.fault(`runs backwards. Write [${high}, ${low}].`);
    return whole([Math.min(low, high), Math.max(low, high)]);
  }

  jsonSchema(): JsonSchema {
    const end = this.end.jsonSchema();
    return { anyOf: [end, { type: 'array', items: end, minItems: 2, maxItems: 2 }] };
  }
}

class NumberOrSpan extends Shape<number | Range> {
  readonly blank: number;
  private readonly span: Span;

  constructor(private readonly single: Shape<number>) {
    super();
    this.blank = single.blank;
    this.span = new Span(single);
  }

  read(given: unknown, _base: unknown, location: Location): Reading<number | Range> {
    const reading = this.span.read(given, undefined, location);
    return Array.isArray(given) ? reading : this.single.read(given, undefined, location);
  }

  jsonSchema(): JsonSchema {
    return this.span.jsonSchema();
  }
}

export function integer(low: number, high: number): Shape<number> {
  return new Quantity(low, high, true);
}

export function decimal(low: number, high: number): Shape<number> {
  return new Quantity(low, high, false);
}

export const chance = decimal(0, 1);

/** `[1, 6]`. One number stands for both ends. */
export function range(low: number, high: number): Shape<Range> {
  return new Span(integer(low, high));
}

/** A number, or a range to roll it from. */
export function amount(low: number, high: number): Shape<number | Range> {
  return new NumberOrSpan(integer(low, high));
}
