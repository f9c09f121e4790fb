import { type Line, piecesOf, type Span, type Tone, toned } from '../engine/line.js';
import { printable } from '../engine/words.js';

/**
 * inquirer and boxen lay out strings, and step over colour codes. So a tone travels through them as a
 * code that holds its place in this list, and is a tone again before anything is painted.
 */
const tones: Tone[] = [];

const OPEN = '\x1b[38;5;';
const CLOSE = '\x1b[39m';

export function toMarkup(lines: readonly Line[]): string {
  return lines.map((line) => piecesOf(line).map(marked).join('')).join('\n');
}

function marked(piece: string | Span): string {
  if (typeof piece === 'string') return printable(piece);
  if (!tones.includes(piece.tone)) tones.push(piece.tone);
  return `${OPEN}${tones.indexOf(piece.tone)}m${printable(piece.text)}${CLOSE}`;
}

export function fromMarkup(markup: string): Line[] {
  return markup.split('\n').map((row) =>
    row.split(CLOSE).flatMap((part) => {
      const [plain = '', coded = ''] = part.split(OPEN);
      const tone = tones[Number.parseInt(coded, 10)];
      const spans = tone ? [toned(tone, coded.slice(coded.indexOf('m') + 1))] : [];
      return [plain, ...spans];
    }),
  );
}
