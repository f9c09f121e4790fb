import { type Line, type Span, type Tone, toned } from '../../../../engine/line.js';
import { clipped, padded } from '../../../../text/width.js';
import { EMPTY, FINISH, START, type TileRow } from '../content/shape.js';
import { bonusOf, breedOf, type RaceBreed, type Treat } from '../rules/entities.js';
import type { RaceRulebook } from '../rules/rulebook.js';
import { centred } from './art.js';
import { NAMED_WIDTH } from './layouts.js';

/** "candy +1". */
export function treatLabel(treat: Treat | undefined, widest = Infinity): string {
  return treat ? `${clipped(treat.name, widest)} +${bonusOf(treat)}` : 'none';
}

/** "Ghost, power 2", or "Pike, power 8, prize 9". */
export function monsterLabel({ name, power, prize, ride }: RaceBreed, widest = Infinity): string {
  const rewards = (prize ? `, prize ${prize}` : '') + (ride ? `, ride ${ride}` : '');
  return `${clipped(name, widest)}, power ${power}${rewards}`;
}

interface TileStyle {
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

function styleFrom({ name, symbol, tone = 'strong', portrait = [] }: TileRow): TileStyle {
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

const EMPTY_STYLE: TileStyle = {
  ...styleFrom({ name: 'empty', symbol: EMPTY, tone: 'faint' }),
  badge: '( )',
};

/** What each character of a board is called, and how it is drawn. */
export class TileStyles {
  private readonly styles = new Map<string, TileStyle>();
  private readonly scenery: readonly string[];

  constructor(private readonly rulebook: RaceRulebook) {
    const { content, treats } = rulebook;
    this.scenery = content.text.scenery;
    this.styles.set(START, styleFrom({ name: 'start', symbol: START }));
    this.styles.set(
      FINISH,
      styleFrom({ name: 'finish', symbol: FINISH, tone: 'good', portrait: content.text.home }),
    );
    for (const row of Object.values(content.treats)) {
      const treat = treats.get(row.symbol);
      this.styles.set(row.symbol, {
        ...styleFrom({ ...row, name: treatLabel(treat) }),
        noun: row.name,
        worth: `+${bonusOf(treat)}`,
      });
    }
    for (const row of Object.values(content.monsters)) {
      // A number would be taken for its power, and square brackets tell it from a treat without colour.
      const initial = row.name.charAt(0);
      const isTaken = [...this.styles.values()].some(({ badge }) => badge === `[${initial}]`);
      const letter = /[A-Za-z]/.test(initial) && !isTaken ? initial : row.symbol;
      const name = monsterLabel(breedOf(row));
      this.styles.set(row.symbol, {
        ...styleFrom(row),
        name,
        letter,
        badge: `[${letter}]`,
        worth: `${row.power}`,
        border: '╔╗╝╚═║',
      });
    }
  }

  styleOf(symbol: string): TileStyle {
    return this.styles.get(symbol) ?? EMPTY_STYLE;
  }

  /** What stands beside this stretch of the path. No two neighbours look alike. */
  sceneryOf(lane: number, width: number): string {
    const first = lane % this.scenery.length;
    const rows = [...this.scenery.slice(first), ...this.scenery.slice(0, first)];
    return ''.padEnd(width, rows.map((row) => row.padEnd(SCENERY_WIDTH)).join('') || ' ');
  }

  letter(symbol: string): Span {
    const { tone, letter } = this.styleOf(symbol);
    return toned(tone, letter);
  }

  badge(symbol: string): Span {
    const { tone, badge } = this.styleOf(symbol);
    return toned(tone, badge);
  }

  /** Three rows. An empty tile shows its number. */
  box(symbol: string, tile: number, width: number): Span[] {
    const style = this.styleOf(symbol);
    const [topLeft, topRight, bottomRight, bottomLeft, top, side] = style.border;
    const name = width >= NAMED_WIDTH ? clipped(style.noun, width - 2) : style.letter;
    const inside = (text: string, filler?: string) => centred(text, width - 2, filler);
    return [
      `${topLeft}${inside('', top)}${topRight}`,
      `${side}${inside(style === EMPTY_STYLE ? `${tile}` : name)}${side}`,
      `${bottomLeft}${inside(style.worth, top)}${bottomRight}`,
    ].map((row) => toned(style.tone, row));
  }

  /** The treat that a runner has, ten columns wide. */
  carried(bonus: number): Span {
    const treat = this.rulebook.treatWorth(bonus);
    const tone = (treat && this.rulebook.content.treats[treat.id]?.tone) ?? 'faint';
    return toned(tone, padded(treatLabel(treat, 7), 10));
  }

  portrait(symbol: string): Line[] {
    const { tone, portrait } = this.styleOf(symbol);
    return portrait.map((row) => [toned(tone, row)]);
  }
}
