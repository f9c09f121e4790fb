import type { Point } from '../../../../engine/grid.js';
import type { Span, Tone } from '../../../../engine/line.js';
import { UNSEEN } from '../../../../engine/map.js';
import { GROUND, GROUND_IDS, type GroundId } from '../content/terms.js';
import type { Tale } from '../content/types.js';
import { SQUARE_WIDTH } from './easel.js';

/** How a kind of square is drawn. */
export interface Look {
  readonly glyph: string;
  readonly tone: Tone;
  readonly pattern: keyof typeof PATTERNS;
  /** Whether it bears on play, so that no scenery may hide it. */
  readonly matters?: boolean;
}

/** One character of the map. */
export interface Cell extends Span {
  readonly isKept?: boolean;
}

/** What is drawn at so many columns and rows from a square's middle. */
const PATTERNS = {
  dot: (glyph, across, down) => (across === 0 && down === 0 ? glyph : ' '),
  scatter: (glyph, across, down, scale) => ((across + scale * down) % (2 * scale) === 0 ? glyph : ' '),
  thick: (glyph, across, down) => ((across + down) % 2 === 0 ? glyph : ' '),
  solid: (glyph) => glyph,
  mark: (glyph, across, down, scale) =>
    down === 0 ? ((scale > 1 ? ['(', glyph, ')'][across + 1] : [glyph][across]) ?? ' ') : ' ',
} satisfies Record<string, (glyph: string, across: number, down: number, scale: number) => string>;

const GROUND_LOOKS: Record<GroundId, Pick<Look, 'pattern' | 'matters'>> = {
  open: { pattern: 'dot' },
  high: { pattern: 'scatter' },
  wet: { pattern: 'scatter' },
  wild: { pattern: 'scatter', matters: true },
  fire: { pattern: 'thick', matters: true },
};

export function markOf(glyph: string, tone: Tone): Look {
  return { glyph, tone, pattern: 'mark', matters: true };
}

/** By a Frame's symbol. Any other is a boss. */
export function looksIn({ ground }: Tale): Record<string, Look> {
  return {
    ...Object.fromEntries(GROUND_IDS.map((id) => [GROUND[id], { ...ground[id], ...GROUND_LOOKS[id] }])),
    [UNSEEN]: { glyph: '░', tone: 'faint', pattern: 'solid' },
    '@': markOf('@', 'player'),
    $: markOf('$', 'treasure'),
    '*': markOf('*', 'treasure'),
    M: markOf('M', 'magic'),
    G: markOf('G', 'magic'),
  };
}

/** The column and row of the middle of a square. */
export function middleOf({ x, y }: Point, scale: number): { column: number; row: number } {
  return { column: x * SQUARE_WIDTH * scale + scale - 1, row: y * scale + ((scale - 1) >> 1) };
}

/** A square's characters, row by row. */
export function tileOf({ glyph, tone, pattern, matters = false }: Look, scale: number): Cell[][] {
  const middle = middleOf({ x: 0, y: 0 }, scale);
  return Array.from({ length: scale }, (_row, row) =>
    Array.from({ length: SQUARE_WIDTH * scale }, (_column, column) => {
      const [across, down] = [column - middle.column, row - middle.row];
      const text = PATTERNS[pattern](glyph, across, down, scale);
      const isKept = matters && text !== ' ' && (pattern === 'mark' || (across === 0 && down === 0));
      return { text, tone, isKept };
    }),
  );
}
