import type { Action } from '../../../core/game.js';
import { counted } from '../../../core/words.js';
import { WARES, type WareId } from '../ids.js';
import { HEALING, isSupply, MOST_PHOENIX_DOWNS, SATCHEL_SLOTS, STOCK, WEAPON_DICE } from '../items.js';
import type { Quest } from '../quest.js';
import { named } from '../story/phrases.js';
import { dropActions } from './bag.js';
import { offer } from './offer.js';

export function shopActions(quest: Quest): Action[] {
  const { hero, tale } = quest;
  const leave = () => {
    quest.phase = { name: 'explore' };
    quest.emit({ type: 'notice', text: 'You leave the store.' });
  };
  return [
    ...WARES.map((ware, index) => buyAction(quest, ware, String((index + 1) % 10))),
    { choice: { id: 'exit', label: 'Exit', hotkey: 'e' }, take: leave },
    offer(
      { id: 'sell', label: `Sell ${tale.hide}s`, hotkey: 'l', detail: `+${hero.hides} ${tale.gold}` },
      hero.hides > 0 ? undefined : `You have no ${tale.hide}s.`,
      () => sell(quest, hero.hides),
    ),
    ...dropActions(quest),
  ];
}

function buyAction(quest: Quest, ware: WareId, hotkey: string): Action {
  const { price, aliases } = STOCK[ware];
  const detail = `$${price} ${benefitOf(quest, ware)}`;
  const choice = { id: ware, label: quest.tale.items[ware], hotkey, detail };
  return offer(aliases ? { ...choice, aliases: [...aliases] } : choice, refusalOf(quest, ware), () =>
    buy(quest, ware),
  );
}

function benefitOf({ hero, tale }: Quest, ware: WareId): string {
  switch (ware) {
    case 'bomb':
      return 'kills at once';
    case 'potion':
    case 'super-potion':
      return `heals ${HEALING[ware]}`;
    case 'phoenix-down':
      return 'one more life';
    case 'satchel':
      return `+${SATCHEL_SLOTS} slots`;
    case 'sandals':
      return 'twice the blows, and 1.5 times the chance to run';
    case 'breastplate':
      return 'halves wounds';
    default: {
      const gain = WEAPON_DICE[ware].mean - WEAPON_DICE[hero.weapon].mean;
      if (gain <= 0) return 'no gain';
      return `damage +${gain}${ware === 'battle-axe' ? `, two turns a blow without ${named(tale, 'sandals')}` : ''}`;
    }
  }
}

function refusalOf({ hero, plot, tale }: Quest, ware: WareId): string | undefined {
  const { price, after } = STOCK[ware];
  if (after !== 0 && plot.bossesBeaten < after) return `Not on sale yet. ${tale.shortages[after]}`;
  switch (hero.obstacleTo(ware)) {
    case 'owned':
      return ware in WEAPON_DICE && ware !== hero.weapon
        ? `You already own a better weapon, the ${tale.items[hero.weapon]}.`
        : `You already own ${named(tale, ware)}.`;
    case 'limit':
      return `You already carry ${named(tale, ware, MOST_PHOENIX_DOWNS)}, and nobody can carry more.`;
    case 'full':
      return `You have no free slot. Drop something${hero.wears('satchel') ? '' : `, or buy ${named(tale, 'satchel')}`}.`;
    default:
      return hero.funds >= price
        ? undefined
        : `It costs ${price}, and your ${tale.gold} and ${tale.hide}s come to ${hero.funds}. Beat monsters for more.`;
  }
}

function buy(quest: Quest, ware: WareId): void {
  const { hero, tale } = quest;
  const { price } = STOCK[ware];
  const hides = Math.max(0, price - hero.gold);
  hero.sell(hides);
  hero.gold -= price;
  hero.receive(ware);
  const coin = price - hides;
  const paid = [coin > 0 && `${coin} ${tale.gold}`, hides > 0 && counted(hides, tale.hide)].filter(Boolean);
  const held = isSupply(ware) ? `, and have ${hero.count(ware)}` : '';
  quest.emit({
    type: 'bought',
    item: ware,
    text: `You buy ${named(tale, ware)} for ${paid.join(' and ')}${held}.`,
  });
}

function sell(quest: Quest, hides: number): void {
  const { hero, tale } = quest;
  hero.sell(hides);
  quest.emit({
    type: 'sold',
    hides,
    text: `You sell ${counted(hides, tale.hide)} for ${hides} ${tale.gold}.`,
  });
}
