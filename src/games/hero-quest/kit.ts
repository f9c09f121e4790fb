import type { Adventurer } from './adventurer.js';
import { BOSS_TABLE } from './battle/bestiary.js';
import type { BossId, WareId } from './ids.js';

/**
 * What the hero lacks of a boss's kit, one entry for each thing. This only informs advice: no battle
 * ever looks at it.
 */
export function lacking(hero: Adventurer, boss: BossId): WareId[] {
  const { kit } = BOSS_TABLE[boss];
  // Like things stand together in a kit, so an entry's place among them says how many it asks for.
  return kit.filter((ware, index) => hero.count(ware) <= index - kit.indexOf(ware));
}
