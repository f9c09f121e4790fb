import type { Ware } from '../../shared/rules/wares.js';
import type { DeepAdventurer } from '../rules/hero.js';
import type { DeepView } from '../schema.js';
import { Appraiser } from './appraisal.js';

export interface Purchase {
  readonly ware: Ware;
  readonly price: number;
  /** In points of health. */
  readonly worth: number;
}

/** In points of health, about what a supply is worth. */
export const DROPPED = 30;

/** Gold that is kept will buy about this much health after the next boss. */
const GOLD_KEPT = 0.9;

/** The best that the hero's gold and bag can do at the store, dearest first. */
export function bestBasket(hero: DeepAdventurer, view: DeepView): Purchase[] {
  const { rulebook } = hero;
  const appraiser = new Appraiser(hero, view);
  const thrift = Math.max(
    appraiser.ofCoinKept,
    view.bossesBeaten + 1 < rulebook.taleBosses ? GOLD_KEPT : 0.1,
  );
  const gainOf = ({ worth, price }: Purchase) => worth - thrift * price;
  const offers: Purchase[] = [];
  for (const { item, price, left } of view.shelf) {
    const ware = rulebook.items.get(item);
    if (price > hero.funds || !ware.isOnSaleAfter(view.bossesBeaten) || ware.obstacleFor(hero)) continue;
    const offer = { ware, price, worth: appraiser.ofWare(ware) };
    if (gainOf(offer) > 0)
      for (let count = Math.min(left, MOST_OF_A_KIND); count > 0; count--) offers.push(offer);
  }
  offers.sort((a, b) => b.price - a.price).splice(MOST_WEIGHED);

  function pack(
    from: number,
    funds: number,
    slots: number,
    hasExclusive: boolean,
  ): { gain: number; basket: Purchase[] } {
    const offer = offers[from];
    if (!offer) return { gain: 0, basket: [] };
    const without = pack(from + 1, funds, slots, hasExclusive);
    const { isExclusive } = offer.ware;
    const slotsLeft = slots - offer.ware.slots;
    if (offer.price > funds || slotsLeft < 0 || (hasExclusive && isExclusive)) return without;
    const rest = pack(from + 1, funds - offer.price, slotsLeft, hasExclusive || isExclusive);
    const gain = rest.gain + gainOf(offer);
    return gain > without.gain ? { gain, basket: [offer, ...rest.basket] } : without;
  }
  return pack(0, hero.funds, hero.freeSlots, false).basket;
}

/** Every basket is tried, so the list must stay short. */
const MOST_WEIGHED = 14;
const MOST_OF_A_KIND = 3;

/** What a choice at the store loses, compared with the best basket. */
export function healthLostInStore(hero: DeepAdventurer, view: DeepView, choice: string): number {
  const basket = bestBasket(hero, view);
  if (choice === 'sell' || basket.some(({ ware }) => ware.id === choice)) return 0;
  const gain = basket.reduce((sum, { worth, price }) => sum + worth - price / 2, 0);
  const price = view.shelf.find(({ item }) => item === choice)?.price ?? 0;
  // Leaving can be undone by coming back, but gold that is spent or a supply that is dropped is gone.
  return choice === 'exit' ? gain / 10 : Math.max(price, gain / 4, choice.startsWith('drop:') ? DROPPED : 0);
}
