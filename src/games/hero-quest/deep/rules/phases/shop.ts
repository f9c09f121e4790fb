import { ShopPhase } from '../../../rules/phases/shop.js';
import type { NextPhase } from '../../../rules/roles.js';
import type { Ware } from '../../../rules/wares.js';
import type { NightQuest } from '../quest.js';
import { describeEffects } from '../wording.js';

/** The classic store, with this world's stock and prices. */
export class NightShopPhase extends ShopPhase {
  constructor(private readonly night: NightQuest) {
    super(night);
  }

  protected override gainOfSelling(): string {
    const { hide, gold } = this.night.rulebook.tale;
    return `no need; ${hide}s are spent just like ${gold}`;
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

  protected override refusalOf(ware: Ware): { tag: string; reason: string } | undefined {
    const isSoldOut = this.night.store.leftOf(ware) === 0 && ware.obstacleFor(this.night.hero) !== 'owned';
    return isSoldOut
      ? { tag: 'sold out', reason: 'Sold out until the next boss falls.' }
      : super.refusalOf(ware);
  }

  protected override buy(ware: Ware): NextPhase {
    this.night.store.sell(ware);
    return super.buy(ware);
  }
}
