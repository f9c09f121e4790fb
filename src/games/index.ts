import type { PackFormat } from '../content/pack.js';
import { PackFormats } from '../content/pack-formats.js';
import type { GameDefinition } from '../engine/definition.js';
import dungeon from './dungeon/classic/pack.js';
import deepDungeon from './dungeon/deep/pack.js';
import heroQuest from './hero-quest/classic/pack.js';
import deepHeroQuest from './hero-quest/deep/pack.js';
import monsterRun from './monster-run/classic/pack.js';
import deepMonsterRun from './monster-run/deep/pack.js';

/** Every rule set, in the order of the title menu. Import its `pack.ts`, or its `index.ts` if it takes no packs. */
const RULE_SETS: readonly (PackFormat | GameDefinition)[] = [
  monsterRun,
  deepMonsterRun,
  heroQuest,
  deepHeroQuest,
  dungeon,
  deepDungeon,
];

export const GAMES: readonly GameDefinition[] = RULE_SETS.map((each) => ('game' in each ? each.game : each));

export const GAME_IDS: readonly string[] = [...new Set(GAMES.map(({ id }) => id))];

export const PACK_FORMATS = new PackFormats(RULE_SETS.filter((each) => 'game' in each));

/** A game's rule sets, the classic one first. There are none for an unknown id. */
export function ruleSetsOf(id: string): GameDefinition[] {
  return GAMES.filter((game) => game.id === id);
}
