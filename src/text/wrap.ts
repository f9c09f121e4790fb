import { type Line, piecesOf, plainText, type Span } from '../engine/line.js';
import { widthOf } from './width.js';

/** Breaks a line between words, keeping its tones. `measure` says how many columns a text takes. */
export function wrap(line: Line, width: number, measure = (text: string) => text.length): Line[] {
  const text = plainText(line);
  if (measure(text) <= width) return [line];
  const rows: Line[] = [];
  let start = 0;
  while (start < text.length) {
    const end = endOfRow(text, start, (row) => measure(row) <= width);
    rows.push(slice(line, start, end));
    start = end;
    while (text[start] === ' ') start++;
  }
  return rows;
}

export function wrapText(lines: readonly string[], width: number): string[] {
  return lines.flatMap((line) => wrap(line, width).map(plainText));
}

/** For the screen, where a wide character takes two columns. */
export function wrapped(lines: readonly Line[], width: number): Line[] {
  return lines.flatMap((line) => wrap(line, width, widthOf));
}

export function widestOf(lines: readonly Line[]): number {
  return lines.reduce((most, line) => Math.max(most, widthOf(plainText(line))), 0);
}

/** As many items to a row as fit, none of them split. */
export function packed(items: readonly Line[], width: number): Line[] {
  const rows: (string | Span)[][] = [];
  for (const item of items) {
    const pieces = piecesOf(item);
    const row = rows.at(-1);
    if (row && widthOf(`${plainText(row)}  ${plainText(item)}`) <= width) row.push('  ', ...pieces);
    else rows.push([...pieces]);
  }
  return wrapped(rows, width);
}

/** After the last word that fits; failing that, the last character; and never before the first. */
function endOfRow(text: string, start: number, fits: (row: string) => boolean): number {
  const rest = text.slice(start);
  for (const unit of [/ *[^ ]+/g, /./gu]) {
    let length = 0;
    for (const [piece] of rest.matchAll(unit)) {
      if (!fits(rest.slice(0, length + piece.length))) break;
      length += piece.length;
    }
    if (length > 0) return start + length;
  }
  return start + ([...rest][0]?.length ?? 1);
}

function slice(line: Line, start: number, end: number): Line {
  if (typeof line === 'string') return line.slice(start, end);
  const pieces: (string | Span)[] = [];
  let offset = 0;
  for (const piece of line) {
    const whole = typeof piece === 'string' ? piece : piece.text;
    const text = whole.slice(Math.max(0, start - offset), Math.max(0, end - offset));
    if (text) pieces.push(typeof piece === 'string' ? text : { text, tone: piece.tone });
    offset += whole.length;
  }
  return pieces;
}
