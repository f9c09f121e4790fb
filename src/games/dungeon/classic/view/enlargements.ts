import { toned } from '../../../../engine/line.js';
import { CLASSIC } from '../content/classic.js';
import type { Portrait } from './portraits.js';

/** A portrait, and the same figure drawn for a large stage. */
export interface Enlargement {
  readonly of: readonly string[] | undefined;
  readonly art: readonly string[];
}

export const SKELETOR: Enlargement = {
  of: CLASSIC.boss.portrait,
  art: [
    '        /\\  /\\  /\\  /\\        \\ | /',
    '       /  \\/  \\/  \\/  \\      - (*) -',
    '      /  .----------.  \\      / Y \\',
    '     /  /            \\  \\       |',
    '    |  |  .--.  .--.  |  |      |',
    '    |  | ( () )( () ) |  |      |',
    "    |  |  '--'/\\'--'  |  |      |",
    '    |   \\_   /__\\   _/   |     =|=',
    '    |     |_|_||_|_|     |    //|',
    '   /\\     | | || | |     /\\  // |',
    '  /  \\     \\______/     /  \\//  |',
    ' /    \\__   __||__   __/    /   |',
    '/   /    \\ (__||__) /    \\_/    |',
    '|  |      \\(__||__)/      |     |',
    '|__|_______\\__||__/_______|     |',
  ],
};

/** It goes by the portrait, so that a pack's own boss is never given another's face. */
export function enlarged(
  portrait: Portrait,
  known: readonly Enlargement[],
  room: { readonly width: number; readonly height: number },
): Portrait {
  const { art } = known.find(({ of }) => portrait.every(({ text }, y) => text.trimEnd() === of?.[y])) ?? {};
  const tone = portrait[0]?.tone;
  if (!art || !tone) return portrait;
  const width = Math.max(...art.map(({ length }) => length));
  const fits = width <= room.width && art.length <= room.height;
  return fits ? art.map((row) => toned(tone, row.padEnd(width))) : portrait;
}
