import { type Line, toned } from '../../../../engine/line.js';
import type { Tale } from '../content/types.js';
import { type Easel, filled } from './easel.js';

/** The rows that are kept clear above a fight, and below it. */
const CLEARANCE = 2;
/** In columns, and with no common factor, so that no pattern shows. */
const GAPS = [17, 23, 13, 29, 19];

/** A whole board, with `lines` in the middle. What they leave of a large one is night sky and wild ground. */
export function againstNight({ ground: { wild } }: Tale, easel: Easel, lines: readonly Line[]): Line[] {
  const { width, height, scale } = easel;
  const depth = Math.min(2 * scale, ((height - lines.length) >> 1) - CLEARANCE);
  const strewn = (glyph: string, gap: number, row: number) =>
    glyph
      .padEnd(gap)
      .repeat(width)
      .slice((row * row * 7) % gap)
      .slice(0, width - 2);
  // Lines that fill the width keep a stage still while its portrait moves.
  return easel.centred(lines, width).map((line, row) => {
    const fromFoot = height - 1 - row;
    if (scale === 1 || Math.min(row, fromFoot) >= depth) return filled(line, width);
    return row < depth
      ? [' ', toned('faint', strewn('·', GAPS[row % GAPS.length] ?? width, row + 1))]
      : [' ', toned(wild.tone, strewn(wild.glyph, 2 + fromFoot * fromFoot, row))];
  });
}
