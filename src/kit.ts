// `monster-quest/kit`. Every name here is a promise to the authors of games.

import { Game } from './authoring/kit/game.js';
import { Dice } from './engine/dice.js';
import { Boss } from './entities/boss.js';
import { Creature } from './entities/creature.js';
import { Entity } from './entities/entity.js';
import { Hero } from './entities/hero.js';
import { Monster } from './entities/monster.js';

export type { Action, Ending, Start } from './authoring/kit/game.js';
export { defineGame, type GameDesign, toned } from './authoring/kit/game.js';
export type { Luck } from './engine/dice.js';
export { pickFrom } from './engine/dice.js';
export type { Point } from './engine/grid.js';
export type { Line, Tone } from './engine/line.js';
export type { Blow } from './entities/creature.js';
export { armour, type Defence, PARRY } from './entities/defence.js';
export type { Effect } from './entities/effect.js';
export type { Breed } from './entities/monster.js';
export { healthBar } from './text/gauge.js';
export { Boss, Creature, Dice, Entity, Game, Hero, Monster };
