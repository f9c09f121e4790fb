import { type Line, type Span, type Tone, toned } from '../../../../engine/line.js';
import type { KindRow } from '../content/types.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { FriendlyKind, MonsterKind } from '../schema.js';

/** Two fit side by side in a battle. */
export const PORTRAIT_WIDTH = 16;
const PORTRAIT_HEIGHT = 5;

/** Five rows of even width. */
export type Portrait = readonly Span[];

export function toneOf(row: KindRow): Tone {
  return row.tone ?? 'strong';
}

export function captioned(portrait: Portrait, caption: readonly string[]): Line[] {
  return portrait.map((row, y) => [row, '  ', caption[y - 1] ?? '']);
}

/** Frames the content's art. A kind that has none is shown by its symbol. */
export class Portraits {
  constructor(private readonly rulebook: Rulebook) {}

  monster(kind: MonsterKind): Portrait {
    const row = this.rulebook.row(kind);
    return framed(row.portrait ?? ['', '', `      (${row.symbol})`], toneOf(row));
  }

  evolved(kind: FriendlyKind): Portrait {
    const row = this.rulebook.friendlyRow(kind);
    return row.evolvedPortrait ? framed(row.evolvedPortrait, toneOf(row)) : this.monster(kind);
  }

  player(): Portrait {
    return framed(this.rulebook.content.hero.portrait, 'player');
  }
}

export function framed(art: readonly string[], tone: Tone): Portrait {
  return Array.from({ length: PORTRAIT_HEIGHT }, (_, y) =>
    toned(tone, (art[y] ?? '').padEnd(PORTRAIT_WIDTH)),
  );
}
