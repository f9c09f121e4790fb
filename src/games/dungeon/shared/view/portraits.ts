import { type Line, type Span, type Tone, toned } from '../../../../engine/line.js';

/** Two fit side by side in a battle. */
export const PORTRAIT_WIDTH = 16;
const PORTRAIT_HEIGHT = 5;

/** Five rows of even width. */
export type Portrait = readonly Span[];

/** A portrait, and the same figure drawn for a large stage. */
export interface Enlargement {
  readonly of: readonly string[];
  readonly art: readonly string[];
}

export function framed(art: readonly string[], tone: Tone): Portrait {
  return Array.from({ length: PORTRAIT_HEIGHT }, (_, y) =>
    toned(tone, (art[y] ?? '').padEnd(PORTRAIT_WIDTH)),
  );
}

export function captioned(portrait: Portrait, caption: readonly string[]): Line[] {
  return portrait.map((row, y) => [row, '  ', caption[y - 1] ?? '']);
}

/** It goes by the portrait, so that a pack's own boss is never given another's face. */
export function enlarged(
  portrait: Portrait,
  known: readonly Enlargement[],
  room: { readonly width: number; readonly height: number },
): Portrait {
  const { art } = known.find(({ of }) => portrait.every(({ text }, y) => text.trimEnd() === of[y])) ?? {};
  const tone = portrait[0]?.tone;
  if (!art || !tone) return portrait;
  const width = Math.max(...art.map(({ length }) => length));
  const fits = width <= room.width && art.length <= room.height;
  return fits ? art.map((row) => toned(tone, row.padEnd(width))) : portrait;
}
