import { printable } from '../../../engine/words.js';
import type { Key } from '../keys.js';

// Where each thing that a terminal sends begins and ends, and what it means, after
// ECMA-48 and xterm's "Control Sequences".

export const ESCAPE = '\x1b';

// Each introducer has a 7-bit form and an 8-bit one.
const CSI = '(?:\x1b\\[|\x9b)';
const SINGLE_SHIFT = '(?:\x1b[NO]|[\x8e\x8f])';
/** DCS, SOS, OSC, PM and APC. */
const STRING = '(?:\x1b[PX\\]^_]|[\x90\x98\x9d-\x9f])';
const STRING_END = '\x1b\\\\|[\x9c\x07]';
const FINAL = '[@-~]';
const PASTE_END = `${CSI}201~`;

type Kind = 'paste' | 'sequence' | 'character';

function form(kind: Kind, body: string, end: string) {
  return { kind, body: new RegExp(body, 'y'), end: new RegExp(end, 'y') };
}

/** The first whose body matches applies. Ctrl-C breaks off those that could go on for ever. */
const FORMS = [
  form('paste', `${CSI}200~(?:(?!${PASTE_END})[^\x03])*`, PASTE_END),
  // X10 mouse reports have three raw characters after their final one.
  form('sequence', `${CSI}M[^\x1b]{0,2}`, '[^\x1b]'),
  // The Linux console's function keys, and rxvt's shifted keys, break the standard too.
  form('sequence', `${CSI}\\[\\d*`, FINAL),
  form('sequence', `${CSI}\\d+(?=\\$)`, '\\$'),
  form('sequence', `${CSI}[ -?]*`, FINAL),
  form('sequence', `${SINGLE_SHIFT}[\\d;]*`, '[ -~]'),
  form('sequence', `${STRING}[^\x03\x07\x18\x1a\x1b\x9c]*(?:\x1b$)?`, STRING_END),
  form('sequence', '\x1b(?=\\\\|$)', '\\\\'),
];

export interface Token {
  /** An `unfinished` one runs to the end of the input. A `broken` one was cut short by something else. */
  readonly kind: Kind | 'unfinished' | 'broken';
  readonly text: string;
}

export function tokenAt(input: string, start: number): Token {
  for (const { kind, body, end } of FORMS) {
    const begun = matchAt(body, input, start);
    if (!begun) continue;
    const ending = matchAt(end, input, start + begun.length);
    if (ending) return { kind, text: begun + ending };
    return { kind: start + begun.length === input.length ? 'unfinished' : 'broken', text: begun };
  }
  return { kind: 'character', text: String.fromCodePoint(input.codePointAt(start) ?? 0) };
}

function matchAt(pattern: RegExp, input: string, start: number): string | undefined {
  pattern.lastIndex = start;
  return pattern.exec(input)?.[0];
}

export type Keystroke = Pick<Key, 'name' | 'text'>;

/** The terminal's answer when it is asked where its cursor is. Both count from 1. */
export interface CursorReport {
  readonly row: number;
  readonly column: number;
}

export type Input = Keystroke | CursorReport;

type Names = Readonly<Record<string, string>>;

const CONTROLS: Names = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  [ESCAPE]: 'escape',
};

/** By final character. rxvt sends the small letters for an arrow with Shift or Ctrl. */
const CURSOR_KEYS: Names = {
  ...{ A: 'up', B: 'down', C: 'right', D: 'left', H: 'home', F: 'end' },
  ...{ a: 'up', b: 'down', c: 'right', d: 'left' },
};

const EDITING_KEYS: Names = {
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
  7: 'home',
  8: 'end',
};

/** In application mode, a key of the number pad is SS3 and its usual character, moved up by this much. */
const KEYPAD_SHIFT = 0x40;

/** A key's modifiers are sent as 1 plus a bit for each. Some terminals count Alt as Meta. */
const ALT_OR_META = 0b1010;

/** Undefined for all that is no key of ours. */
export function meaningOf({ kind, text }: Token): Input | undefined {
  if (kind === 'character') return characterKey(text);
  if (kind === 'paste') return { name: 'paste', text: pastedText(text) };
  return kind === 'sequence' ? sequenceMeaning(inSevenBits(text).slice(1)) : undefined;
}

function characterKey(character: string): Keystroke | undefined {
  const name = CONTROLS[character];
  if (name) return { name, text: '' };
  if (character >= '\x01' && character <= '\x1a')
    return { name: `ctrl-${String.fromCharCode(character.charCodeAt(0) + 0x60)}`, text: '' };
  if (printable(character) !== character) return undefined;
  return { name: character === ' ' ? 'space' : character.toLowerCase(), text: character };
}

/** An arrow with Shift or Ctrl is an arrow, but nothing with Alt is a key of ours. */
function sequenceMeaning(code: string): Input | undefined {
  const [, row, column] = /^\[(\d+);(\d+)R$/.exec(code) ?? [];
  if (row) return { row: Number(row), column: Number(column) };
  const [, modifiers = 1] = /(?:^O|;)(\d+)\D$/.exec(code) ?? [];
  if ((Number(modifiers) - 1) & ALT_OR_META) return undefined;
  const [, padKey] = /^O\d*([Mj-y])$/.exec(code) ?? [];
  if (padKey) return characterKey(String.fromCharCode(padKey.charCodeAt(0) - KEYPAD_SHIFT));
  const [, letter = ''] = /^(?:\[|O\d?|[[O]1;\d+(?=[A-Z]))([A-Za-z])$/.exec(code) ?? [];
  const [, number = ''] = /^\[(\d)(?:;\d+)?[~$^@]$/.exec(code) ?? [];
  const name = CURSOR_KEYS[letter] ?? EDITING_KEYS[number];
  return name ? { name, text: '' } : undefined;
}

function inSevenBits(text: string): string {
  return text.replace(
    /[\x80-\x9f]/g,
    (control) => ESCAPE + String.fromCharCode(control.charCodeAt(0) - 0x40),
  );
}

/** As one line, without its brackets. */
function pastedText(paste: string): string {
  const bracket = `${ESCAPE}[200~`.length;
  return printable(
    inSevenBits(paste)
      .slice(bracket, -bracket)
      .replace(/[\t\r\n]+/g, ' ')
      .trim(),
  );
}
