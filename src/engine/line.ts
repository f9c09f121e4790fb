/** What a piece of text is for. Only the UI knows which colour each one gets. */
export const TONES = [
  'faint',
  'strong',
  'player',
  'good',
  'bad',
  'warning',
  'treasure',
  'magic',
  'fire',
  'water',
  'leaf',
  'earth',
  'metal',
] as const;
export type Tone = (typeof TONES)[number];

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

/** The whole line in one tone. */
export function inTone(tone: Tone, line: Line): Line {
  return [toned(tone, plainText(line))];
}
