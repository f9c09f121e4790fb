import { pluralOf } from '../../../../../engine/words.js';
import { QuestShopPhase } from '../../../shared/rules/phases/shop.js';
import type { NextPhase } from '../../../shared/rules/roles.js';
import type { Ware } from '../../../shared/rules/wares.js';
import type { DeepQuest } from '../quest.js';
import { describeEffects, describeMight, signed } from '../wording.js';

/** A store with this world's stock and prices. */
export class DeepQuestShopPhase extends QuestShopPhase<DeepQuest> {
  protected override gainOfSelling(): string {
    const { hide, gold } = this.quest.rulebook.tale;
    return `no need; ${pluralOf(hide)} are spent just like ${gold}`;
  }

  protected override wares(): readonly Ware[] {
    return this.quest.store.wares;
  }

  protected override priceOf(ware: Ware): number {
    return this.quest.store.priceOf(ware);
  }

  /** Where the purse adds to the hero's damage, paying takes some of that away. Each form has its own damage. */
  protected override benefitOf(ware: Ware): string {
    const { hero, rulebook } = this.quest;
    const price = this.priceOf(ware);
    const isPlain = hero.damagePerCoin === 0 && !(ware.row.dice && rulebook.tale.forms);
    const isRefused = ware.obstacleFor(hero) || price > hero.funds;
    const isNoBetter = ware.row.dice && ware.dice.mean <= hero.weapon.dice.mean;
    // A weapon's dice alone would pass for all that it deals.
    if (isNoBetter || (ware.row.dice && isRefused && !isPlain))
      return [`base damage ${ware.dice.mean}`, ...this.notesOn(ware)].join('; ');
    if (isPlain || isRefused) return super.benefitOf(ware);
    const buyer = hero.copy();
    buyer.pay(price);
    ware.giveTo(buyer);
    const damage = `damage ${signed(buyer.might - hero.might)}`;
    return ware.row.dice
      ? [damage, `you would deal ${describeMight(buyer)}`, ...this.notesOn(ware)].join('; ')
      : `${super.benefitOf(ware)}; ${damage} once you have paid`;
  }

  protected override describe(ware: Ware): string {
    const { hero, rulebook, store } = this.quest;

    const left = store.leftOf(ware);
    const summary = hero.canUse(ware) ? rulebook.content.items[ware.id]?.gist : 'no use to you';
    return [summary, describeEffects(rulebook, ware), left > 1 && `${left} left`].filter(Boolean).join('; ');
  }

  protected override notesOn(weapon: Ware): string[] {
    return weapon.effects.length > 0 ? [describeEffects(this.quest.rulebook, weapon)] : [];
  }

  /** The list is long, and gives up as many rows as the longest reason takes. So each fits on one. */
  protected override refusalOf(ware: Ware): { tag: string; reason: string } | undefined {
    const { hero, plot, store } = this.quest;
    if (store.leftOf(ware) === 0 && ware.obstacleFor(hero) !== 'owned')
      return { tag: 'sold out', reason: 'Sold out until the next boss falls.' };
    const refusal = super.refusalOf(ware);
    if (!refusal) return undefined;
    if (!ware.isOnSaleAfter(plot.bossesBeaten))
      return { ...refusal, reason: `Not on sale until ${refusal.tag}.` };
    return ware.obstacleFor(hero) ? refusal : { ...refusal, reason: `You have only ${hero.funds} to spend.` };
  }

  protected override buy(ware: Ware): NextPhase {
    this.quest.store.sell(ware);
    return super.buy(ware);
  }
}
