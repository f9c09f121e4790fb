import type { Choice } from '../../../../../engine/frame.js';
import type { Action } from '../../../../../engine/phase.js';
import { counted } from '../../../../../engine/words.js';
import type { PhaseName } from '../../schema.js';
import type { Adventurer } from '../hero.js';
import type { Adventure } from '../roles.js';
import type { Ware } from '../wares.js';

/** The choice to use a supply, with what it would do. */
export function supplyChoice({ id, name: label, row: { hotkey } }: Ware, detail: string): Choice {
  return hotkey ? { id, label, hotkey, detail } : { id, label, detail };
}

/** The same, where it can't be used. */
export function refusedSupply({ id, name: label, row: { hotkey } }: Ware, unavailable: string): Choice {
  return hotkey ? { id, label, hotkey, unavailable } : { id, label, unavailable };
}

/** The choice to drink, as it reads both on foot and in battle. */
export function drinkChoice(hero: Adventurer, asked: Ware): Choice {
  const potion = hero.potionFor(asked);
  if (!potion) return refusedSupply(asked, `You have no ${asked.name}.`);
  if (!hero.canDrink(asked)) return refusedSupply(asked, 'You are at full health.');
  const gain = Math.min(potion.healing, hero.maxHealth - hero.health);
  return supplyChoice(
    asked,
    potion === asked ? `+${gain} (${potion.countOn(hero)} left)` : `none left, so the same as ${potion.name}`,
  );
}

export function dropActions(quest: Adventure, phase: PhaseName): Action<PhaseName>[] {
  const { hero, rulebook } = quest;
  return rulebook.supplies
    .filter((supply) => hero.supplies.includes(supply))
    .map((supply) => ({
      choice: { id: `drop:${supply.id}`, label: `Drop ${supply.name}` },
      take() {
        hero.giveUp(supply);
        hero.waste(supply.price);
        const text = `You drop ${supply.named()}: ${counted(hero.freeSlots, 'slot')} free.`;
        quest.emit({ type: 'dropped', item: supply.id, text });
        return phase;
      },
    }));
}
