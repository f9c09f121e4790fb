import type { Choice } from '../../engine/frame.js';
import { type Line, plainText, toned } from '../../engine/line.js';
import { percent } from '../../engine/words.js';
import { clipped, padded, widthOf } from '../../text/width.js';
import { wrapped } from '../../text/wrap.js';

/** Up to this many rows, a menu has room to say everything about each. */
export const SHORT_MENU = 6;
const NOTE_ROWS = 4;
/** The columns before each entry, for the pointer. */
const POINTER = 2;
const INDENT = '    ';

/** What a menu says in the room that it has. The pointer and the scrolling are inquirer's. */
export interface MenuLayout {
  /** The lines of each row. */
  readonly entries: readonly Line[][];
  /** For each row, what is said underneath while the cursor is on it. */
  readonly notes: readonly Line[][];
  readonly pageRows: number;
  readonly noteRows: number;
}

export function layOutMenu(rows: readonly Choice[], width: number, height: number): MenuLayout {
  if (rows.length <= SHORT_MENU) {
    const entries = rows.map((row, index) => fullEntry(row, row.hotkey ?? String(index + 1), width));
    const pageRows = entries.flat().length;
    if (pageRows <= height) return { entries, notes: [], pageRows, noteRows: 0 };
  }
  return compactMenu(rows, width, height);
}

function fullEntry(row: Choice, key: string, width: number): Line[] {
  const room = width - INDENT.length;
  const name = nameOf(row);
  const aside = row.unavailable ?? row.detail ?? '';
  if (widthOf(`${name}  ${aside}`) <= room) return [entry(row, key, name, aside)];
  const [first = '', ...rest] = wrapped([name], room).map(String);
  // Picking a row that can't be chosen gives its reason, so that isn't worth a row of its own.
  const below = aside && !row.unavailable ? wrapped([aside], room).map(String) : [];
  return [
    entry(row, key, first, ''),
    ...rest.map((text) => [INDENT, toned(row.unavailable ? 'faint' : 'strong', text)]),
    ...below.map((text) => [INDENT, text]),
  ];
}

/** One line a row, scrolling if need be, and a note underneath about the row at the cursor. */
function compactMenu(rows: readonly Choice[], width: number, height: number): MenuLayout {
  const keyWidth = rows.every(({ hotkey }) => hotkey) ? 1 : String(rows.length).length;
  const room = width - POINTER - keyWidth - 1;
  const withDetail = rows.filter(({ detail }) => detail);
  const nameWidth = Math.min(room, Math.max(0, ...withDetail.map((row) => widthOf(nameOf(row)))));
  const detailWidth = room - nameWidth - 2;
  const entries = rows.map((row, index) => {
    const key = (keyWidth === 1 && row.hotkey) || String(index + 1).padStart(keyWidth);
    const name = clipped(nameOf(row), room);
    const detail = row.detail ?? '';
    const aligned = detailWidth > 4 ? shortDetail(detail, detailWidth) : '';
    if (aligned) return [entry(row, key, padded(name, nameWidth), aligned)];
    // One long name must not cost the other rows their details, so these may begin left of the column.
    const [brief = ''] = detail.split(';');
    const briefAt = room - widthOf(brief) - 2;
    const fits = brief !== '' && widthOf(name) <= briefAt;
    return [entry(row, key, padded(name, fits ? briefAt : nameWidth), fits ? brief : '')];
  });
  const notes = rows.map(({ unavailable, detail = '' }, index) => {
    const reason = unavailable ? wrapped([unavailable], width) : [];
    const shown = entries[index]?.map(plainText).join('') ?? '';
    const noteHeight = Math.max(1, NOTE_ROWS - reason.length);
    const about = widthOf(detail) > detailWidth ? noteOf(detail, shown, width, noteHeight) : [];
    return [...about, ...reason].slice(-NOTE_ROWS);
  });
  const noteRows = Math.max(...notes.map((note) => note.length));
  if (rows.length + noteRows <= height) return { entries, notes, pageRows: rows.length, noteRows };
  const pageRows = Math.max(1, height - noteRows - 1);
  const withMore = notes.map((note, cursor) => [moreRows(rows.length, pageRows, cursor), ...note]);
  return { entries, notes: withMore, pageRows, noteRows: noteRows + 1 };
}

/**
 * A detail in at most `height` lines. If it is too long, it loses its first clause, provided that its row has `shown`
 * that whole. Then it loses its end, apart from a short last clause such as a price.
 */
function noteOf(detail: string, shown: string, width: number, height: number): Line[] {
  const whole = wrapped([detail], width);
  if (whole.length <= height) return whole;
  const [first = '', ...others] = detail.split('; ');
  const unsaid = others.length > 0 && shown.includes(first) ? others.join('; ') : detail;
  const lines = wrapped([unsaid], width).map(String);
  if (lines.length <= height) return lines;
  const rest = lines.slice(height - 1).join(' ');
  const ending = /; [^;]{1,16}$/.exec(rest)?.[0] ?? '';
  return [...lines.slice(0, height - 1), clipped(rest, width - widthOf(ending)) + ending];
}

/** How many rows are out of sight, given that `usePagination` keeps the cursor as near the middle as it can. */
function moreRows(count: number, pageRows: number, cursor: number): Line {
  const above = Math.max(0, Math.min(cursor - Math.floor(pageRows / 2), count - pageRows));
  const below = count - pageRows - above;
  return [toned('faint', `${above > 0 ? `  ↑ ${above} more` : ''}${below > 0 ? `  ↓ ${below} more` : ''}`)];
}

/** A detail that is too long for its row stops at its first semicolon, or failing that at its first bracket. */
function shortDetail(detail: string, width: number): string {
  const shorter = (text: string, end: RegExp) => (widthOf(text) > width ? text.replace(end, '') : text);
  const short = [/;.*/, / \(.*/].reduce(shorter, detail);
  // A scrap would say nothing, and the note under the menu has it whole.
  return width < 12 && widthOf(short) > width ? '' : clipped(short, width);
}

/** Brackets mark what can't be chosen, for those who see no colour. */
function nameOf({ label, chance, unavailable }: Choice): string {
  if (unavailable) return `(${label})`;
  return chance === undefined ? label : `${label} ${percent(chance)}`;
}

function entry({ unavailable }: Choice, key: string, name: string, aside: string): Line {
  const after = aside && `  ${aside}`;
  if (unavailable) return [toned('faint', `${key} ${name}${after}`)];
  return [toned('player', key), ' ', toned('strong', name), after];
}
