import type { Tone } from '../../../../engine/line.js';
import { framed, type Portrait } from '../../shared/view/portraits.js';
import type { KindRow } from '../content/shape.js';
import type { DungeonRulebook } from '../rules/rulebook.js';
import type { FriendlyKind, MonsterKind } from '../schema.js';

export function toneOf(row: KindRow): Tone {
  return row.tone ?? 'strong';
}

/** Frames the content's art. A kind that has none is shown by its symbol. */
export class Portraits {
  constructor(private readonly rulebook: DungeonRulebook) {}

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
