import type { Mode } from '../engine/ruleset.js';
import { dungeon } from './dungeon/index.js';
import { heroQuest } from './hero-quest/index.js';
import { monsterRun } from './monster-run/index.js';

/** Every game, in the order of the title menu. A new game is its folder and an entry here. */
export const MODES: readonly Mode[] = [monsterRun, heroQuest, dungeon];
