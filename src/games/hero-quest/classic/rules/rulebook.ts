import { Dice } from '../../../../engine/dice.js';
import { InputError } from '../../../../engine/errors.js';
import type { Grid } from '../../../../engine/grid.js';
import { Memo } from '../../../../engine/memo.js';
import { capitalised, counted, quoted } from '../../../../engine/words.js';
import { type EffectSource, Effects } from '../../../../entities/effect.js';
import type { Hook } from '../content/terms.js';
import { PEOPLE } from '../content/terms.js';
import type { Amount, Content, DecisionRow, FoePart, FoeRow, MoveRow, Tale } from '../content/types.js';
import { landOf } from '../schema.js';
import { WARE_KINDS, type Ware } from './wares.js';

export interface Move extends MoveRow, EffectSource<Hook> {
  readonly id: string;
  /** What it makes of the foe's roll, and of the damage that the foe takes. */
  readonly force: number;
  readonly opening: number;
}

export interface FoeKind {
  readonly id: string;
  readonly row: FoeRow;
  readonly part: FoePart & { readonly name: string };
  /** A boss's number, or 0. */
  readonly rank: number;
  readonly traits: Effects<Hook>;
  readonly cycle: readonly Move[];
  readonly kit: readonly Ware[];
}

/** An answer to a townsperson's question, whose effects last for the rest of the game. */
export interface StoryDecision extends DecisionRow {
  readonly id: string;
  readonly reply: string;
  readonly legacy: string | undefined;
}

export type BattleResult = 'won' | 'lost' | 'escaped';

/** How many rehearsals of a fight ended each way. */
export type RehearsalResults = Readonly<Record<BattleResult, number>>;

/** The rows of one table of content, made ready for use. */
export class Catalogue<Row, T> {
  readonly all: readonly T[];
  private readonly byId: ReadonlyMap<string, T>;

  constructor(
    private readonly noun: string,
    rows: Readonly<Record<string, Row>>,
    make: (id: string, row: Row) => T,
  ) {
    this.byId = new Map(Object.entries(rows).map(([id, row]) => [id, make(id, row)]));
    this.all = [...this.byId.values()];
  }

  readonly get = (id: string): T => {
    const row = this.byId.get(id);
    if (!row) throw new InputError(`Hero Quest has no ${this.noun} ${quoted(id)}.`);
    return row;
  };
}

/** The content made ready for use, in the words of one tale. */
export class Rulebook {
  readonly tale: Tale;
  readonly land: Grid;
  readonly items;
  readonly moves;
  readonly foes;
  readonly decisions;
  readonly bosses: readonly FoeKind[];
  /** The tale proper ends with this many bosses beaten. */
  readonly taleBosses: number;
  readonly stock: readonly Ware[];
  readonly supplies: readonly Ware[];
  readonly potions: readonly Ware[];
  readonly bombs: readonly Ware[];
  readonly revivers: readonly Ware[];
  /** What the store says of each ware, by its id. */
  readonly blurbs = new Memo<string>(500);
  readonly rehearsals = new Memo<RehearsalResults>(500);

  constructor(
    readonly content: Content,
    readonly setting = Object.keys(content.tales)[0] ?? '',
  ) {
    const tale = new Catalogue('setting', content.tales, (_, row) => row).get(setting);
    this.tale = tale;
    this.land = landOf(content);
    this.items = new Catalogue(
      'item',
      content.items,
      (id, row): Ware => new WARE_KINDS[row.kind](id, tale.items[id] ?? row.name, row),
    );
    this.moves = new Catalogue('move', content.moves, moveOf);
    this.foes = new Catalogue('foe', content.foes, (id, row) => this.foeKindOf(id, row));
    this.decisions = new Catalogue('decision', content.decisions, (id, row) => decisionOf(tale, id, row));
    this.bosses = content.bosses.map(this.foes.get);
    this.taleBosses = this.bosses.length - 1;
    this.stock = this.items.all.filter((ware) => ware.isOnSaleAfter(Infinity));
    this.supplies = this.items.all.filter(({ isUsedUp }) => isUsedUp);
    const suppliesFor = (hook: Hook) => this.supplies.filter((supply) => supply.affects(hook));
    this.potions = suppliesFor('healing');
    this.bombs = suppliesFor('blast');
    this.revivers = suppliesFor('revival');
  }

  /** The name of whoever or whatever put a decision to the hero. */
  askerOf({ asker }: StoryDecision): string | undefined {
    const person = PEOPLE.find((id) => id === asker);
    return person && this.tale.people[person].name;
  }

  /** The ordinary monsters that a hero of this level meets. */
  beastsAt(level: number): FoeKind[] {
    return this.foes.all.filter(({ row: { levels } }) => levels && levels[0] <= level && level <= levels[1]);
  }

  /** "a Phoenix Down", "3 Phoenix Downs". */
  spareLivesNamed(count: number): string {
    return this.revivers[0]?.named(count) ?? counted(count, 'spare life', 'spare lives');
  }

  private foeKindOf(id: string, row: FoeRow): FoeKind {
    return {
      id,
      row,
      part: { name: row.name, ...this.tale.foes[id] },
      rank: this.content.bosses.indexOf(id) + 1,
      traits: new Effects([{ name: row.name, effects: row.effects ?? [] }]),
      cycle: row.cycle.map(this.moves.get),
      kit: (row.kit ?? []).map(this.items.get),
    };
  }
}

function moveOf(id: string, row: MoveRow): Move {
  const source = { ...row, id, name: id };
  const alone = new Effects([source]);
  return { ...source, force: alone.apply('attack', 1), opening: alone.apply('damage-taken', 1) };
}

function decisionOf({ answers, legacies }: Tale, id: string, row: DecisionRow): StoryDecision {
  const { label, reply } = answers[id] ?? { label: capitalised(row.name), reply: 'So be it.' };
  return { ...row, id, name: label, reply, legacy: legacies[id] };
}

export function diceOf(amount: Amount): Dice {
  return typeof amount === 'number' ? Dice.fixed(amount) : new Dice(...amount);
}
