import { type Line, type Span, type Tone, toned } from '../../../engine/line.js';
import type { Item } from '../../../entities/item.js';
import { clipped } from '../../../ui/text/width.js';
import { EMPTY, FINISH, START } from '../content/terms.js';
import type { Hook, TileRow } from '../content/types.js';
import { bonusOf } from '../rules/hero.js';
import type { Rulebook } from '../rules/rulebook.js';

/** "candy +1". */
export function treatLabel(treat: Item<Hook> | undefined, widest = Infinity): string {
  return treat ? `${clipped(treat.name, widest)} +${bonusOf(treat)}` : 'none';
}

interface Look {
  /** "Ghost". */
  readonly shortName: string;
  /** "Ghost, power 2". */
  readonly name: string;
  readonly letter: string;
  /** Three columns wide. */
  readonly badge: string;
  readonly tone: Tone;
  readonly portrait: readonly string[];
}

function lookOf({ name, symbol, tone = 'strong', portrait = [] }: TileRow): Look {
  return { shortName: name, name, letter: symbol, badge: `(${symbol})`, tone, portrait };
}

const BARE: Look = { ...lookOf({ name: 'empty', symbol: EMPTY, tone: 'faint' }), badge: '( )' };

/** What each character of a board is called, and how it is drawn. */
export class Tiles {
  private readonly looks = new Map<string, Look>();
  private readonly scenery: readonly string[];

  constructor({ content, treats }: Rulebook) {
    this.scenery = content.text.scenery;
    this.looks.set(START, lookOf({ name: 'start', symbol: START }));
    this.looks.set(
      FINISH,
      lookOf({ name: 'finish', symbol: FINISH, tone: 'good', portrait: content.text.home }),
    );
    for (const row of Object.values(content.treats)) {
      this.looks.set(row.symbol, lookOf({ ...row, name: treatLabel(treats.get(row.symbol)) }));
    }
    for (const row of Object.values(content.monsters)) {
      // A number would be taken for its power, and square brackets tell it from a treat without colour.
      const initial = row.name.charAt(0);
      const isTaken = [...this.looks.values()].some(({ badge }) => badge === `[${initial}]`);
      const letter = /[A-Za-z]/.test(initial) && !isTaken ? initial : row.symbol;
      const name = `${row.name}, power ${row.power}`;
      this.looks.set(row.symbol, { ...lookOf(row), name, letter, badge: `[${letter}]` });
    }
  }

  look(symbol: string): Look {
    return this.looks.get(symbol) ?? BARE;
  }

  /** What stands beside this stretch of the path. No two neighbours look alike. */
  sceneryOf(lane: number): string {
    return this.scenery[lane % this.scenery.length] ?? '';
  }

  letter(symbol: string): Span {
    const { tone, letter } = this.look(symbol);
    return toned(tone, letter);
  }

  badge(symbol: string): Span {
    const { tone, badge } = this.look(symbol);
    return toned(tone, badge);
  }

  portrait(symbol: string): Line[] {
    const { tone, portrait } = this.look(symbol);
    return portrait.map((row) => [toned(tone, row)]);
  }
}
