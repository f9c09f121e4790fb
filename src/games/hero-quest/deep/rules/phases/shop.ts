import { pluralOf } from '../../../../../engine/words.js';
import { ShopPhase } from '../../../classic/rules/phases/shop.js';
import type { NextPhase } from '../../../classic/rules/roles.js';
import type { Ware } from '../../../classic/rules/wares.js';
import type { NightQuest } from '../quest.js';
import { describeEffects } from '../wording.js';

/** The classic store, with this world's stock and prices. */
export class NightShopPhase extends ShopPhase {
  constructor(private readonly night: NightQuest) {
    super(night);
  }

  protected override gainOfSelling(): string {
    const { hide, gold } = this.night.rulebook.tale;
    return `no need; ${pluralOf(hide)} are spent just like ${gold}`;
  }

  protected override wares(): readonly Ware[] {
    return this.night.store.wares;
  }

  protected override priceOf(ware: Ware): number {
    return this.night.store.priceOf(ware);
  }

  protected override benefitOf(ware: Ware): string {
    const { hero, rulebook, store } = this.night;
    if (ware.row.dice) return super.benefitOf(ware);
    const left = store.leftOf(ware);
    const gist = hero.canUse(ware) ? rulebook.content.items[ware.id]?.gist : 'no use to you';
    return [gist, describeEffects(rulebook, ware), left > 1 && `${left} left`].filter(Boolean).join('; ');
  }

  /** The list is long, and gives up as many rows as the longest reason takes. So each fits on one. */
  protected override refusalOf(ware: Ware): { tag: string; reason: string } | undefined {
    const { hero, plot, store } = this.night;
    if (store.leftOf(ware) === 0 && ware.obstacleFor(hero) !== 'owned')
      return { tag: 'sold out', reason: 'Sold out until the next boss falls.' };
    const refusal = super.refusalOf(ware);
    if (!refusal) return undefined;
    if (!ware.isOnSaleAfter(plot.bossesBeaten))
      return { ...refusal, reason: `Not on sale until ${refusal.tag}.` };
    return ware.obstacleFor(hero) ? refusal : { ...refusal, reason: `You have only ${hero.funds} to spend.` };
  }

  protected override buy(ware: Ware): NextPhase {
    this.night.store.sell(ware);
    return super.buy(ware);
  }
}
