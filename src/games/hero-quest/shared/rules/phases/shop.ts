import type { Choice } from '../../../../../engine/frame.js';
import { type Action, offer, type Phase } from '../../../../../engine/phase.js';
import { counted, pluralOf } from '../../../../../engine/words.js';
import type { PhaseName } from '../../schema.js';
import type { Adventure, NextPhase } from '../roles.js';
import type { Ware } from '../wares.js';
import { span } from '../wording.js';
import { dropActions } from './bag.js';

type Draft<T> = { -readonly [K in keyof T]: T[K] };

/** The store. A rule set says what it has, at what prices, and how it describes each thing. */
export abstract class QuestShopPhase<Q extends Adventure> implements Phase<PhaseName> {
  constructor(protected readonly quest: Q) {}

  actions(): Action<PhaseName>[] {
    const { hero, rulebook } = this.quest;
    const { hide } = rulebook.tale;
    return [
      ...this.wares().map((ware) => this.buying(ware)),
      { choice: { id: 'exit', label: 'Exit', hotkey: 'e' }, take: () => this.leave() },
      offer(
        { id: 'sell', label: `Sell ${pluralOf(hide)}`, hotkey: 'l', detail: this.gainOfSelling() },
        hero.hides > 0 ? undefined : `You have no ${pluralOf(hide)}.`,
        () => this.sell(),
      ),
      ...dropActions(this.quest, 'shop'),
    ];
  }

  protected abstract wares(): readonly Ware[];

  protected abstract priceOf(ware: Ware): number;

  protected abstract gainOfSelling(): string;

  /** What a supply or a piece of gear does. */
  protected abstract describe(ware: Ware): string;

  /** What there is to say of a better weapon, apart from its damage. */
  protected abstract notesOn(weapon: Ware): string[];

  private buying(ware: Ware): Action<PhaseName> {
    const { id, name: label, row } = ware;
    const refusal = this.refusalOf(ware);
    const detail = `$${this.priceOf(ware)} ${refusal ? `${refusal.tag}; ` : ''}${this.benefitOf(ware)}`;
    const choice: Draft<Choice> = { id, label, detail };
    if (row.aliases) choice.aliases = row.aliases;
    if (refusal) choice.unavailable = refusal.reason;
    return { choice, take: () => this.buy(ware) };
  }

  protected benefitOf(ware: Ware): string {
    if (!ware.row.dice) return this.describe(ware);
    const gain = ware.dice.mean - this.quest.hero.weapon.dice.mean;
    if (gain <= 0) return `${ware.dice.sides > 1 ? 'rolls' : 'deals'} ${span(ware.dice)}`;
    return [`damage +${gain}`, ...this.notesOn(ware)].join('; ');
  }

  /** Why a ware can't be bought: in a word or two for its row, and in full. */
  protected refusalOf(ware: Ware): { tag: string; reason: string } | undefined {
    const { hero, plot, rulebook } = this.quest;
    const { shortages, gold, hide } = rulebook.tale;
    if (!ware.isOnSaleAfter(plot.bossesBeaten)) {
      const { after = 0 } = ware.row;
      return {
        tag: `after boss ${after}`,
        reason: `Not on sale yet. ${shortages[after] ?? 'Come back later.'}`,
      };
    }
    switch (ware.obstacleFor(hero)) {
      case 'owned':
        return { tag: 'owned', reason: `You have ${ware.named()}.` };
      case 'outgrown':
        return { tag: 'outgrown', reason: `You have a better weapon, ${hero.weapon.named()}.` };
      case 'limit':
        return {
          tag: 'no more',
          reason: `You carry ${ware.named(ware.countOn(hero))}, and nobody can carry more.`,
        };
      case 'full': {
        const bag = this.wares().find((other) => other.affects('slots') && other.countOn(hero) === 0);
        return {
          tag: 'no room',
          reason: `You have no free slot. Drop something${bag ? `, or buy ${bag.named()}` : ''}.`,
        };
      }
      default: {
        if (hero.funds >= this.priceOf(ware)) return undefined;
        const reason = `It costs ${this.priceOf(ware)}, and your ${gold} and ${pluralOf(hide)} come to ${hero.funds}. Beat monsters for more.`;
        return { tag: 'too dear', reason };
      }
    }
  }

  protected buy(ware: Ware): NextPhase {
    const { hero, rulebook } = this.quest;
    const { gold, hides } = hero.pay(this.priceOf(ware));
    ware.giveTo(hero);
    const paid = [
      gold > 0 && `${gold} ${rulebook.tale.gold}`,
      hides > 0 && counted(hides, rulebook.tale.hide),
    ];
    const text = `You buy ${ware.named()} for ${paid.filter(Boolean).join(' and ') || 'nothing'}${ware.stockNote(hero)}.`;
    this.quest.emit({ type: 'bought', item: ware.id, text });
    return 'shop';
  }

  private sell(): NextPhase {
    const { hero, rulebook } = this.quest;
    const { hides } = hero;
    hero.earn({ hides: -hides, gold: hides });
    const text = `You sell ${counted(hides, rulebook.tale.hide)} for ${hides} ${rulebook.tale.gold}.`;
    this.quest.emit({ type: 'sold', hides, text });
    return 'shop';
  }

  private leave(): NextPhase {
    this.quest.emit({ type: 'notice', text: 'You leave the store.' });
    return 'explore';
  }
}
