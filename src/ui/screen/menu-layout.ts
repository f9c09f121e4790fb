import type { Choice } from '../../engine/frame.js';
import { type Line, toned } from '../../engine/line.js';
import { percent } from '../../engine/words.js';
import { clipped, padded, widthOf } from '../text/width.js';
import { wrapped } from './chrome.js';

/** Up to this many rows, a menu has room to say everything about each. */
export const SHORT_MENU = 6;
const NOTE_ROWS = 4;
const INDENT = '    ';

/** Lays a menu out in at most `height` rows. Its height doesn't change as the cursor moves. */
export function menuLines(rows: readonly Choice[], cursor: number, width: number, height: number): Line[] {
  if (rows.length <= SHORT_MENU) {
    const lines = rows.flatMap((row, index) => fullEntry(row, index, index === cursor, width));
    if (lines.length <= height) return lines;
  }
  return compactMenu(rows, cursor, width, height);
}

function fullEntry(row: Choice, index: number, selected: boolean, width: number): Line[] {
  const room = width - INDENT.length;
  const name = nameOf(row);
  const aside = row.unavailable ?? row.detail ?? '';
  if (widthOf(`${name}  ${aside}`) <= room) return [entry(row, index, selected, name, aside)];
  const [first = '', ...rest] = wrapped([name], room).map(String);
  // Picking a row that can't be chosen gives its reason, so that isn't worth a row of its own.
  const below = aside && !row.unavailable ? wrapped([aside], room).map(String) : [];
  return [
    entry(row, index, selected, first, ''),
    ...rest.map((text) => [INDENT, toned(row.unavailable ? 'faint' : 'strong', text)]),
    ...below.map((text) => [INDENT, text]),
  ];
}

/** One line a row, scrolling if need be, and a note underneath about the row at the cursor. */
function compactMenu(rows: readonly Choice[], cursor: number, width: number, height: number): Line[] {
  const room = width - INDENT.length;
  const withDetail = rows.filter(({ detail }) => detail);
  const nameWidth = Math.min(room, Math.max(0, ...withDetail.map((row) => widthOf(nameOf(row)))));
  const detailWidth = room - nameWidth - 2;
  const notes = rows.map(({ unavailable, detail = '' }) => {
    const said = [...(widthOf(detail) > detailWidth ? [detail] : []), ...(unavailable ? [unavailable] : [])];
    return wrapped(said, width).slice(-NOTE_ROWS);
  });
  const noteRows = Math.max(...notes.map((note) => note.length));
  const visible = Math.min(rows.length, height - noteRows);
  const first = Math.max(0, Math.min(cursor - visible + 2, rows.length - visible));
  const entries = rows.map((row, index) => {
    const aside = detailWidth > 4 ? gist(row.detail ?? '', detailWidth) : '';
    const numbered = rows.length < 10 ? row : { ...row, hotkey: undefined };
    return entry(numbered, index, index === cursor, padded(clipped(nameOf(row), room), nameWidth), aside);
  });
  const shown = entries.slice(first, first + visible);
  const hidden = rows.length - first - visible;
  if (hidden > 0) shown[visible - 1] = [toned('faint', `  ↓ ${hidden + 1} more`)];
  return [...shown, ...Array.from({ length: noteRows }, (_, index) => notes[cursor]?.[index] ?? '')];
}

/** A detail that is too long for its row stops at its first semicolon. */
function gist(detail: string, width: number): string {
  return clipped(widthOf(detail) > width ? detail.replace(/;.*/, '') : detail, width);
}

/** Brackets mark what can't be chosen, for those who see no colour. */
function nameOf({ label, chance, unavailable }: Choice): string {
  if (unavailable) return `(${label})`;
  return chance === undefined ? label : `${label} ${percent(chance)}`;
}

function entry(row: Choice, index: number, selected: boolean, name: string, aside: string): Line {
  const pointer = toned('player', selected ? '►' : ' ');
  const key = (row.hotkey ?? String(index + 1)).padStart(2);
  if (row.unavailable) return [pointer, toned('faint', `${key} ${name}  ${aside}`)];
  return [pointer, toned('player', key), ' ', toned('strong', name), `  ${aside}`];
}
