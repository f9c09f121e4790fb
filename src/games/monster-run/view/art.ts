import { type Line, type Tone, toned } from '../../../engine/line.js';

export const TOKEN = '@';

const PIPS: readonly (readonly string[])[] = [
  ['     ', '  ?  ', '     '],
  ['     ', '  ●  ', '     '],
  ['●    ', '     ', '    ●'],
  ['●    ', '  ●  ', '    ●'],
  ['●   ●', '     ', '●   ●'],
  ['●   ●', '  ●  ', '●   ●'],
  ['●   ●', '●   ●', '●   ●'],
];

/** A die that shows `value`, or a question mark for one not yet thrown. */
export function dieFace(value: number | undefined, tone: Tone): Line[] {
  const rows = (PIPS[value ?? 0] ?? []).map((pips) => `│ ${pips} │`);
  return ['╭───────╮', ...rows, '╰───────╯'].map((row) => [toned(tone, row)]);
}

export const SKY: readonly Line[] = [
  [
    toned('faint', '  .     '),
    toned('magic', '^v^'),
    toned('faint', '      *       .       '),
    toned('treasure', ' .-.'),
    toned('faint', '   .'),
  ],
  [
    toned('faint', '     *        .      '),
    toned('magic', '^v^'),
    toned('faint', '    *    '),
    toned('treasure', '( ( '),
  ],
  [toned('faint', ' .         *      .        .     '), toned('treasure', " '-'"), toned('faint', '  *')],
];
