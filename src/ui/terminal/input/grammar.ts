// Where each thing that a terminal sends begins and ends, after ECMA-48 and xterm's "Control Sequences".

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
