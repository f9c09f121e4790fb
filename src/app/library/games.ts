import type { GameDefinition } from '../../engine/definition.js';
import dungeon from '../../games/dungeon/classic/index.js';
import deepDungeon from '../../games/dungeon/deep/index.js';
import heroQuest from '../../games/hero-quest/classic/index.js';
import deepHeroQuest from '../../games/hero-quest/deep/index.js';
import monsterRun from '../../games/monster-run/classic/index.js';
import deepMonsterRun from '../../games/monster-run/deep/index.js';
import { SHELF } from '../../games/packs.js';

/** The games that the library promises. It is synchronous, so it can't wait for the registry to load them. */
export const GAMES: readonly GameDefinition[] = [
  monsterRun,
  deepMonsterRun,
  heroQuest,
  deepHeroQuest,
  dungeon,
  deepDungeon,
].map((game) => SHELF.equip(game));
