import { Shelf } from '../content/shelf.js';
import deepDungeon from './dungeon/deep/pack.js';
import dungeon from './dungeon/pack.js';
import deepHeroQuest from './hero-quest/deep/pack.js';
import heroQuest from './hero-quest/pack.js';
import deepMonsterRun from './monster-run/deep/pack.js';
import monsterRun from './monster-run/pack.js';

/** The rule sets that take packs. A game with no pack never reads this file. */
export const SHELF = new Shelf([monsterRun, deepMonsterRun, heroQuest, deepHeroQuest, dungeon, deepDungeon]);
