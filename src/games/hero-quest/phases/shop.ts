import { counted } from '../../../engine/words.js';
import { offer, type Step } from '../../steps.js';
import { WARES, type WareId } from '../ids.js';
import { HEALING, isSupply, MOST_PHOENIX_DOWNS, SATCHEL_SLOTS, STOCK, WEAPON_DICE } from '../items.js';
import type { Quest } from '../quest.js';
import { named, span } from '../story/phrases.js';
import { dropActions } from './bag.js';

export function shopActions(quest: Quest): Step[] {
  const { hero, tale } = quest;
  const leave = () => {
    quest.phase = { name: 'explore' };
    quest.emit({ type: 'notice', text: 'You leave the store.' });
  };
  return [
    ...WARES.map((ware) => buyAction(quest, ware)),
    { choice: { id: 'exit', label: 'Exit', hotkey: 'e' }, take: leave },
    offer(
      { id: 'sell', label: `Sell ${tale.hide}s`, hotkey: 'l', detail: `+${hero.hides} ${tale.gold}` },
      hero.hides > 0 ? undefined : `You have no ${tale.hide}s.`,
      () => sell(quest, hero.hides),
    ),
    ...dropActions(quest),
  ];
}

function buyAction(quest: Quest, ware: WareId): Step {
  const { price, aliases } = STOCK[ware];
  const refusal = refusalOf(quest, ware);
  const detail = `$${price} ${refusal ? `${refusal.tag}; ` : ''}${benefitOf(quest, ware)}`;
  const choice = { id: ware, label: quest.tale.items[ware], detail };
  return offer(aliases ? { ...choice, aliases: [...aliases] } : choice, refusal?.reason, () =>
    buy(quest, ware),
  );
}

function benefitOf({ hero }: Quest, ware: WareId): string {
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
      return '2x blows; 1.5x chance to run';
    case 'breastplate':
      return 'halves wounds';
    default: {
      const gain = WEAPON_DICE[ware].mean - WEAPON_DICE[hero.weapon].mean;
      if (gain <= 0) return `rolls ${span(WEAPON_DICE[ware])}`;
      return `damage +${gain}${ware === 'battle-axe' && !hero.wears('sandals') ? '; two turns a blow' : ''}`;
    }
  }
}

/** Why a ware can't be bought: in a word or two for its row, and in full. */
function refusalOf({ hero, plot, tale }: Quest, ware: WareId): { tag: string; reason: string } | undefined {
  const { price, after } = STOCK[ware];
  if (after !== 0 && plot.bossesBeaten < after)
    return { tag: 'not yet', reason: `Not on sale yet. ${tale.shortages[after]}` };
  switch (hero.obstacleTo(ware)) {
    case 'owned':
      return ware in WEAPON_DICE && ware !== hero.weapon
        ? { tag: 'outgrown', reason: `You already own a better weapon, the ${tale.items[hero.weapon]}.` }
        : { tag: 'owned', reason: `You already own ${named(tale, ware)}.` };
    case 'limit':
      return {
        tag: 'no more',
        reason: `You already carry ${named(tale, ware, MOST_PHOENIX_DOWNS)}, and nobody can carry more.`,
      };
    case 'full': {
      const remedy = hero.wears('satchel') ? '' : `, or buy ${named(tale, 'satchel')}`;
      return { tag: 'no room', reason: `You have no free slot. Drop something${remedy}.` };
    }
    default: {
      const reason = `It costs ${price}, and your ${tale.gold} and ${tale.hide}s come to ${hero.funds}. Beat monsters for more.`;
      return hero.funds >= price ? undefined : { tag: 'too dear', reason };
    }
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
