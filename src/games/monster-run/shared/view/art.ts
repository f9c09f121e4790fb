import { type Line, piecesOf, plainText, type Span, type Tone, toned } from '../../../../engine/line.js';
import { widthOf } from '../../../../text/width.js';

/** Something that stands on the path, at each size that the path may be drawn in. */
export interface Figure {
  readonly tone: Tone;
  readonly letter: string;
  /** Three columns wide, as is each row of `tall`. */
  readonly wide: string;
  readonly tall: readonly [string, string];
}

export function runner(letter: string, tone: Tone): Figure {
  const wide = `\\${letter}/`;
  return { tone, letter, wide, tall: [wide, '/ \\'] };
}

export const PLAYER = runner('@', 'player');

export function centred(text: string, width: number, filler = ' '): string {
  const spare = Math.max(0, width - widthOf(text));
  return filler.repeat(Math.floor(spare / 2)) + text + filler.repeat(Math.ceil(spare / 2));
}

const PIPS: readonly (readonly string[])[] = [
  ['     ', '  ?  ', '     '],
  ['     ', '  ●  ', '     '],
  ['●    ', '     ', '    ●'],
  ['●    ', '  ●  ', '    ●'],
  ['●   ●', '     ', '●   ●'],
  ['●   ●', '  ●  ', '●   ●'],
  ['●   ●', '●   ●', '●   ●'],
];

export const DIE_WIDTH = 9;

/** A die that shows `value`, or a question mark for one not yet thrown. Its `caption` says what it is for. */
export function dieFace(value: number | undefined, tone: Tone, caption = ''): Line[] {
  const rows = (PIPS[value ?? 0] ?? []).map((pips) => `│ ${pips} │`);
  return ['╭───────╮', ...rows, `╰${centred(caption, DIE_WIDTH - 2, '─')}╯`].map((row) => [toned(tone, row)]);
}

/** Of different lengths, so that a wide sky shows no pattern. */
const STARS = [
  '  .     ^v^      *       .          *    .     ',
  '     *        .      ^v^    *    .        .          *  ',
  ' .         *      .        .       *   ',
];

export const MOON = [' .-. ', '( (  ', " '-' "];

/** One row of the night sky, from the column `from` up to `to`. */
export function stars(row: number, from: number, to: number): Span[] {
  return ''
    .padEnd(to, STARS[row])
    .slice(from)
    .replace(/^v?\^(?!v)|(?<!v)\^v?$/g, (halfBat) => ' '.repeat(halfBat.length))
    .split(/(\^v\^)/)
    .map((text, index) => toned(index % 2 === 0 ? 'faint' : 'magic', text));
}

/** `right` starts at `column`. */
export function sideBySide(left: readonly Line[], column: number, right: readonly Line[]): Line[] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) => {
    const start = left[row] ?? '';
    const gap = ' '.repeat(Math.max(1, column - widthOf(plainText(start))));
    return [...piecesOf(start), gap, ...piecesOf(right[row] ?? '')];
  });
}
