import { Dice } from '../../../../engine/dice.js';
import { InputError } from '../../../../engine/errors.js';
import type { Grid } from '../../../../engine/grid.js';
import { capitalised, counted, quoted } from '../../../../engine/words.js';
import type { SharedHookTable, SUPPLY_HOOKS } from '../content/hooks.js';
import type { Amount, Content, DecisionRow, FoeRow, Table } from '../content/shape.js';
import type { FoePart, Tale } from '../content/tale-shape.js';
import { type EndingId, PEOPLE } from '../content/terms.js';
import { landOf } from '../schema.js';
import { WARE_KINDS, type Ware } from './wares.js';

export interface FoeKind<Row extends FoeRow = FoeRow> {
  readonly id: string;
  readonly row: Row;
  readonly part: FoePart & { readonly name: string; readonly weakness: string };
  /** A boss's number, or 0. */
  readonly rank: number;
}

/** For code that has only data. A living foe is never asked: a boss overrides what it does differently. */
export function isBoss({ rank }: FoeKind): boolean {
  return rank > 0;
}

/** An answer to a townsperson's question, whose effects last for the rest of the game. */
export interface StoryDecision extends DecisionRow {
  readonly id: string;
  readonly reply: string;
  readonly legacy: string | undefined;
}

export type BattleResult = 'won' | 'lost' | 'escaped';

/** The rows of one table of content, made ready for use. */
export interface Catalogue<T> {
  readonly all: readonly T[];
  /** Throws an InputError if there is no such row. */
  readonly get: (id: string) => T;
}

export function catalogueOf<Row, T>(
  noun: string,
  rows: Table<Row>,
  make: (id: string, row: Row) => T,
): Catalogue<T> {
  const byId = new Map(Object.entries(rows).map(([id, row]) => [id, make(id, row)]));
  return {
    all: [...byId.values()],
    get(id) {
      const row = byId.get(id);
      if (!row) throw new InputError(`Hero Quest has no ${noun} ${quoted(id)}.`);
      return row;
    },
  };
}

/** The content made ready for use, in the words of one tale. Each rule set adds its own foes. */
export abstract class QuestRulebook<C extends Content = Content, T extends Tale = Tale> {
  abstract readonly foes: Catalogue<FoeKind>;
  abstract readonly bosses: readonly FoeKind[];
  readonly tale: T;
  readonly land: Grid;
  readonly items: Catalogue<Ware>;
  readonly decisions: Catalogue<StoryDecision>;
  /** The tale proper ends with this many bosses beaten. */
  readonly taleBosses: number;
  readonly stock: readonly Ware[];
  readonly supplies: readonly Ware[];
  readonly potions: readonly Ware[];
  readonly bombs: readonly Ware[];
  readonly revivers: readonly Ware[];

  constructor(
    readonly hooks: SharedHookTable,
    readonly content: C & { readonly tales: Table<T> },
    readonly setting = Object.keys(content.tales)[0] ?? '',
  ) {
    const tale = catalogueOf('setting', content.tales, (_, row: T) => row).get(setting);
    this.tale = tale;
    this.land = landOf(content);
    this.items = catalogueOf(
      'item',
      content.items,
      (id, row): Ware => new WARE_KINDS[row.kind](id, tale.items[id] ?? row.name, row, hooks),
    );
    this.decisions = catalogueOf('decision', content.decisions, (id, row) => decisionOf(tale, id, row));
    this.taleBosses = content.bosses.length - 1;
    this.stock = this.items.all.filter((ware) => ware.isOnSaleAfter(Infinity));
    this.supplies = this.items.all.filter(({ isUsedUp }) => isUsedUp);
    const suppliesFor = (hook: (typeof SUPPLY_HOOKS)[number]) =>
      this.supplies.filter((supply) => supply.affects(hook));
    this.potions = suppliesFor('healing');
    this.bombs = suppliesFor('blast');
    this.revivers = suppliesFor('revival');
  }

  /** The ending that a hero who rests has earned with these decisions. */
  abstract endingFor(decisions: readonly StoryDecision[]): EndingId;

  /** The name of whoever or whatever put a decision to the hero. */
  askerOf({ asker }: StoryDecision): string | undefined {
    const person = PEOPLE.find((id) => id === asker);
    return person && this.tale.people[person].name;
  }

  /** "a Phoenix Down", "3 Phoenix Downs". */
  spareLivesNamed(count: number): string {
    return this.revivers[0]?.named(count) ?? counted(count, 'spare life', 'spare lives');
  }

  protected foeKindOf<Row extends FoeRow>(
    id: string,
    row: Row,
    usualWeakness = 'It shows no weakness.',
  ): FoeKind<Row> {
    const part = this.tale.foes[id];
    return {
      id,
      row,
      part: { name: row.name, ...part, weakness: part?.weakness ?? usualWeakness },
      rank: this.content.bosses.indexOf(id) + 1,
    };
  }
}

function decisionOf({ answers, legacies }: Tale, id: string, row: DecisionRow): StoryDecision {
  const { label, reply } = answers[id] ?? { label: capitalised(row.name), reply: 'So be it.' };
  return { ...row, id, name: label, reply, legacy: legacies[id] };
}

export function diceOf(amount: Amount): Dice {
  return typeof amount === 'number' ? Dice.fixed(amount) : new Dice(...amount);
}
