import { Dice } from '../../../../engine/dice.js';
import type { Rng } from '../../../../engine/rng.js';
import type { Ware } from '../../shared/rules/wares.js';
import { HOOKS } from '../content/hooks.js';
import type { DeepState, DeepView } from '../schema.js';
import type { DeepAdventurer } from './hero.js';
import type { DeepQuestRulebook } from './rulebook.js';

type Stock = DeepState['store'];

/** What this world's store sells, at what prices, and how much is left. */
export class StoreStock {
  constructor(
    private readonly hero: DeepAdventurer,
    private stock: Stock,
  ) {}

  static deal({ stock, content }: DeepQuestRulebook, rng: Rng): Stock {
    const { gear, prices } = content.night.store;
    const missing = rng.shuffled(stock.filter(({ isStaple }) => !isStaple)).slice(gear);
    return stock
      .filter((ware) => !missing.includes(ware))
      .map(({ id }) => {
        const stocked = rng.roll(new Dice(...(content.items[id]?.stocked ?? [1, 1])));
        return { item: id, percent: rng.roll(new Dice(...prices)), stocked, left: stocked };
      })
      .filter(({ stocked }) => stocked > 0);
  }

  get wares(): Ware[] {
    return this.stock.map(({ item }) => this.hero.rulebook.items.get(item));
  }

  priceOf(ware: Ware): number {
    return this.priceAt(ware, this.entryOf(ware)?.percent ?? 100);
  }

  leftOf(ware: Ware): number {
    return this.entryOf(ware)?.left ?? 0;
  }

  sell({ id }: Ware): void {
    this.stock = this.stock.map((entry) => (entry.item === id ? { ...entry, left: entry.left - 1 } : entry));
  }

  restock(): void {
    this.stock = this.stock.map((entry) => ({ ...entry, left: entry.stocked }));
  }

  view(): DeepView['shelf'] {
    const { items } = this.hero.rulebook;
    return this.stock.map(({ item, percent, left }) => ({
      item,
      price: this.priceAt(items.get(item), percent),
      left,
    }));
  }

  save(): Stock {
    return this.stock;
  }

  private priceAt({ price }: Ware, percent: number): number {
    return HOOKS.read('prices', this.hero.effects, (price * percent) / 100);
  }

  private entryOf({ id }: Ware): Stock[number] | undefined {
    return this.stock.find(({ item }) => item === id);
  }
}
