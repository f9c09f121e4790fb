import { Shelf } from '../content/shelf.js';
import dungeon from './dungeon/classic/pack.js';
import deepDungeon from './dungeon/deep/pack.js';
import heroQuest from './hero-quest/classic/pack.js';
import deepHeroQuest from './hero-quest/deep/pack.js';
import monsterRun from './monster-run/classic/pack.js';
import deepMonsterRun from './monster-run/deep/pack.js';

/** The rule sets that take packs. A game with no pack never reads this file. */
export const SHELF = new Shelf([monsterRun, deepMonsterRun, heroQuest, deepHeroQuest, dungeon, deepDungeon]);
