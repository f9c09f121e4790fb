import { type Line, type Span, type Tone, toned } from '../../../../engine/line.js';
import type { Item } from '../../../../entities/item.js';
import { clipped, padded } from '../../../../text/width.js';
import { EMPTY, FINISH, START } from '../content/terms.js';
import type { Hook, TileRow } from '../content/types.js';
import { bonusOf } from '../rules/hero.js';
import type { Rulebook } from '../rules/rulebook.js';
import { centred } from './art.js';
import { NAMED_WIDTH } from './layouts.js';

/** "candy +1". */
export function treatLabel(treat: Item<Hook> | undefined, widest = Infinity): string {
  return treat ? `${clipped(treat.name, widest)} +${bonusOf(treat)}` : 'none';
}

interface Look {
  /** "candy". */
  readonly noun: string;
  /** "Ghost", or "candy +1". */
  readonly shortName: string;
  /** "Ghost, power 2". */
  readonly name: string;
  readonly letter: string;
  /** Three columns wide. */
  readonly badge: string;
  /** "2" for a monster's power, and "+1" for a treat. */
  readonly worth: string;
  /** The corners of its box, clockwise from the top left, then its top and its side. */
  readonly border: string;
  readonly tone: Tone;
  readonly portrait: readonly string[];
}

function lookOf({ name, symbol, tone = 'strong', portrait = [] }: TileRow): Look {
  return {
    noun: name,
    shortName: name,
    name,
    letter: symbol,
    badge: `(${symbol})`,
    worth: '',
    border: '╭╮╯╰─│',
    tone,
    portrait,
  };
}

const SCENERY_WIDTH = 39;

const BARE: Look = { ...lookOf({ name: 'empty', symbol: EMPTY, tone: 'faint' }), badge: '( )' };

/** What each character of a board is called, and how it is drawn. */
export class Tiles {
  private readonly looks = new Map<string, Look>();
  private readonly scenery: readonly string[];

  constructor(private readonly rulebook: Rulebook) {
    const { content, treats } = rulebook;
    this.scenery = content.text.scenery;
    this.looks.set(START, lookOf({ name: 'start', symbol: START }));
    this.looks.set(
      FINISH,
      lookOf({ name: 'finish', symbol: FINISH, tone: 'good', portrait: content.text.home }),
    );
    for (const row of Object.values(content.treats)) {
      const treat = treats.get(row.symbol);
      this.looks.set(row.symbol, {
        ...lookOf({ ...row, name: treatLabel(treat) }),
        noun: row.name,
        worth: `+${bonusOf(treat)}`,
      });
    }
    for (const row of Object.values(content.monsters)) {
      // A number would be taken for its power, and square brackets tell it from a treat without colour.
      const initial = row.name.charAt(0);
      const isTaken = [...this.looks.values()].some(({ badge }) => badge === `[${initial}]`);
      const letter = /[A-Za-z]/.test(initial) && !isTaken ? initial : row.symbol;
      const name = `${row.name}, power ${row.power}`;
      this.looks.set(row.symbol, {
        ...lookOf(row),
        name,
        letter,
        badge: `[${letter}]`,
        worth: `${row.power}`,
        border: '╔╗╝╚═║',
      });
    }
  }

  look(symbol: string): Look {
    return this.looks.get(symbol) ?? BARE;
  }

  /** What stands beside this stretch of the path. No two neighbours look alike. */
  sceneryOf(lane: number, width: number): string {
    const first = lane % this.scenery.length;
    const rows = [...this.scenery.slice(first), ...this.scenery.slice(0, first)];
    return ''.padEnd(width, rows.map((row) => row.padEnd(SCENERY_WIDTH)).join('') || ' ');
  }

  letter(symbol: string): Span {
    const { tone, letter } = this.look(symbol);
    return toned(tone, letter);
  }

  badge(symbol: string): Span {
    const { tone, badge } = this.look(symbol);
    return toned(tone, badge);
  }

  /** Three rows. An empty tile shows its number. */
  box(symbol: string, tile: number, width: number): Span[] {
    const look = this.look(symbol);
    const [topLeft, topRight, bottomRight, bottomLeft, top, side] = look.border;
    const name = width >= NAMED_WIDTH ? clipped(look.noun, width - 2) : look.letter;
    const inside = (text: string, filler?: string) => centred(text, width - 2, filler);
    return [
      `${topLeft}${inside('', top)}${topRight}`,
      `${side}${inside(look === BARE ? `${tile}` : name)}${side}`,
      `${bottomLeft}${inside(look.worth, top)}${bottomRight}`,
    ].map((row) => toned(look.tone, row));
  }

  /** The treat that a runner has, ten columns wide. */
  carried(bonus: number): Span {
    const treat = this.rulebook.treatWorth(bonus);
    const tone = (treat && this.rulebook.content.treats[treat.id]?.tone) ?? 'faint';
    return toned(tone, padded(treatLabel(treat, 7), 10));
  }

  portrait(symbol: string): Line[] {
    const { tone, portrait } = this.look(symbol);
    return portrait.map((row) => [toned(tone, row)]);
  }
}
