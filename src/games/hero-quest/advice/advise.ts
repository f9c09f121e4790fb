import { canChoose, findChoice } from '../../../engine/choices.js';
import { percent } from '../../../engine/words.js';
import { BOSS_TABLE } from '../battle/bestiary.js';
import type { HeroQuestFrame } from '../frame.js';
import { BOSSES, SUPPLIES } from '../ids.js';
import { countOf, isSupply, priceOf, STOCK } from '../items.js';
import { named, namedAll } from '../story/phrases.js';
import { TALES } from '../story/settings.js';
import type { Advice } from './advice.js';
import { adviseInBattle } from './combat.js';
import { adviseOnFoot, shoppingList } from './travel.js';

/** The one line of reasoning behind both the hints and the `best` bot. */
export function advise(frame: HeroQuestFrame): Advice {
  const { view, phase } = frame;
  if (phase === 'battle' && view.foe) return adviseInBattle(view, view.foe);
  if (phase === 'challenge') return adviseAtLair(frame);
  if (phase === 'shop') return adviseInStore(frame);
  return phase === 'talk' ? adviseInTalk(frame) : adviseOnFoot(frame);
}

/** Odds this good are worth taking even without the whole kit. */
const SAFE_ODDS = 0.99;

function adviseAtLair(frame: HeroQuestFrame): Advice {
  const wanted = shoppingList(frame.view);
  const chance = findChoice(frame, 'engage')?.chance ?? 0;
  const odds = `with sensible play you would win about ${percent(chance)} of the time`;
  if (wanted.length === 0 || chance >= SAFE_ODDS)
    return { choice: 'engage', reason: () => `Engage: ${odds}.` };
  const tale = TALES[frame.view.setting];
  return { choice: 'retreat', reason: () => `Retreat: ${odds}. Come back with ${namedAll(tale, wanted)}.` };
}

function adviseInStore(frame: HeroQuestFrame): Advice {
  const { view } = frame;
  const { hero } = view;
  const tale = TALES[view.setting];
  const wanted = shoppingList(view);
  const [next] = wanted;
  const still = () => `the next big fight calls for ${namedAll(tale, wanted)}`;
  if (!next)
    return { choice: 'exit', reason: () => 'Leave: you have everything that the next big fight needs.' };
  if (canChoose(frame, next)) {
    return { choice: next, reason: () => `Buy ${named(tale, next)} for ${STOCK[next].price}: ${still()}.` };
  }
  const funds = hero.gold + hero.hides;
  const boss = BOSSES[view.bossesBeaten];
  const spare =
    boss && SUPPLIES.find((item) => countOf(hero.items, item) > countOf(BOSS_TABLE[boss].kit, item));
  if (spare && isSupply(next) && funds >= STOCK[next].price) {
    return {
      choice: `drop:${spare}`,
      reason: () => `Drop ${named(tale, spare)}: all ${hero.capacity} slots are full, and ${still()}.`,
    };
  }
  return {
    choice: 'exit',
    reason: () => `Leave and hunt: ${still()}, at ${priceOf(wanted)}, and you have ${funds}.`,
  };
}

function adviseInTalk(frame: HeroQuestFrame): Advice {
  const { level, gold } = frame.view.hero;
  if (canChoose(frame, 'continue')) {
    const purse = `${gold} ${TALES[frame.view.setting].gold}`;
    return {
      choice: 'continue',
      reason: () => `Resting wins now, but at level ${level} with ${purse} you can afford to be curious.`,
    };
  }
  const [{ id = '', label = '', detail = 'it is the one way on' } = {}] = frame.choices;
  return { choice: id, reason: () => `${label}: ${detail}.` };
}
