import type { Dice } from '../../../engine/dice.js';
import { counted, listed, withArticle } from '../../../engine/words.js';
import type { WareId } from '../ids.js';
import { countOf, isSupply } from '../items.js';
import type { Tale } from './tale.js';

/** "a Potion", "3 Potions", "the Satchel". */
export function named(tale: Tale, ware: WareId, count = 1): string {
  const name = tale.items[ware];
  if (!isSupply(ware)) return `the ${name}`;
  return count === 1 ? withArticle(name) : counted(count, name);
}

/** "the Satchel and 9 Super Potions". */
export function namedAll(tale: Tale, wares: readonly WareId[]): string {
  return listed([...new Set(wares)].map((ware) => named(tale, ware, countOf(wares, ware))));
}

/** "26-30", or "0". */
export function span({ low, high }: Pick<Dice, 'low' | 'high'>): string {
  return low === high ? `${low}` : `${low}-${high}`;
}
