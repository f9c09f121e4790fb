import type { Choice } from '../../../engine/frame.js';
import { counted } from '../../../engine/words.js';
import type { Step } from '../../steps.js';
import { type PotionId, SUPPLIES } from '../ids.js';
import { HEALING, STOCK } from '../items.js';
import type { Quest } from '../quest.js';
import { named } from '../story/phrases.js';

/** The choice to drink, as it reads both on foot and in battle. */
export function drinkChoice({ hero, tale }: Quest, id: PotionId): Choice {
  const label = tale.items[id];
  const hotkey = id === 'potion' ? 'p' : 'u';
  const item = hero.potionFor(id);
  const obstacle = hero.obstacleToDrinking(id);
  if (obstacle === 'none-held') return { id, label, hotkey, unavailable: `You have no ${tale.items[id]}.` };
  if (obstacle === 'unhurt') return { id, label, hotkey, unavailable: 'You are at full health.' };
  const gain = Math.min(HEALING[item], hero.maxHealth - hero.health);
  const stock = item === id ? `${hero.count(item)} left` : tale.items[item];
  return { id, label, hotkey, detail: `+${gain} (${stock})` };
}

export function dropActions(quest: Quest): Step[] {
  const { hero, tale, plot } = quest;
  return SUPPLIES.filter((item) => hero.count(item) > 0).map((item) => ({
    choice: { id: `drop:${item}`, label: `Drop ${tale.items[item]}` },
    take() {
      hero.giveUp(item);
      plot.waste += STOCK[item].price;
      const text = `You drop ${named(tale, item)}: ${counted(hero.freeSlots, 'slot')} free.`;
      quest.emit({ type: 'dropped', item, text });
    },
  }));
}
