/** What a piece of text is for. Only the UI knows which colour each one gets. */
export type Tone =
  | 'faint'
  | 'strong'
  | 'player'
  | 'good'
  | 'bad'
  | 'warning'
  | 'treasure'
  | 'magic'
  | 'fire'
  | 'water'
  | 'leaf'
  | 'earth'
  | 'metal';

export interface Span {
  readonly text: string;
  readonly tone: Tone;
}

/** One row of text: plain, or in pieces that may each have a tone. */
export type Line = string | readonly (string | Span)[];

export function toned(tone: Tone, text: string): Span {
  return { text, tone };
}

export function piecesOf(line: Line): readonly (string | Span)[] {
  return typeof line === 'string' ? [line] : line;
}

export function plainText(line: Line): string {
  if (typeof line === 'string') return line;
  let text = '';
  for (const piece of line) text += typeof piece === 'string' ? piece : piece.text;
  return text;
}

/** A gauge that is empty only at zero, and full only at the maximum. */
export function healthBar(health: number, maxHealth: number, width: number): Span[] {
  const share = maxHealth > 0 ? health / maxHealth : 0;
  const partial = Math.min(width - 1, Math.max(1, Math.round(share * width)));
  const filled = share <= 0 ? 0 : share >= 1 ? width : partial;
  const tone = share > 0.5 ? 'good' : share > 0.25 ? 'warning' : 'bad';
  return [toned(tone, '█'.repeat(filled)), toned('faint', '░'.repeat(width - filled))];
}

/** Every character beyond ASCII that a picture may use, with its stand-in under `--ascii`. */
export const GLYPHS: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries({
    '#': '█▓▀▄▌▐■',
    '%': '▒',
    ':': '░',
    '.': '·…',
    o: '●○•',
    '-': '─',
    '=': '═',
    '|': '│║',
    '+': '╭╮╰╯┌┐└┘├┤┬┴┼╔╗╚╝†',
    '^': '▲↑♠∩',
    v: '▼↓',
    '<': '◄←',
    '>': '►→',
    '~': '≈',
    '&': '♣',
    '*': '★◆♥',
  }).flatMap(([ascii, glyphs]) => [...glyphs].map((glyph) => [glyph, ascii])),
);
