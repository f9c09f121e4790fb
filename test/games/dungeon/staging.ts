import { ScriptedLuck } from '../../../src/authoring/scripted-luck.js';
import { DungeonRulebook } from '../../../src/games/dungeon/classic/rules/rulebook.js';
import { gameNamed } from '../../support/playing.js';

export const classic = gameNamed('dungeon');
export const dungeon = classic.configure();
export const rulebook = new DungeonRulebook(classic.content);

export const monster = (kind, skill = 2, health = 4) => ({ kind, skill, health });
export const at = (x, y, thing) => ({ ...thing, x, y });
export const times = (count, thing) => Array.from({ length: count }, () => thing);
export const evolvedEmoo = (skill, health) => ({ kind: 'emoo', skill, health, modifier: 3 });

/** Hidden along the bottom row, so that a staged game is not lost for want of monsters. */
export const reserves = (kind, count) =>
  Array.from({ length: count }, (_, index) => at(5 + index, 9, monster(kind)));

/** A room in which the player woke at the top left, and the exit is in row 4. */
export function stagedSnapshot({
  x = 0,
  y = 0,
  health = 10,
  collection = [],
  evolved = null,
  monsters = [],
  spare = reserves('bugbear', 5),
  visited = [],
  exitKnown = false,
} = {}) {
  const rows = Array.from({ length: 10 }, () => times(20, '?'));
  for (const square of [{ x: 0, y: 0 }, { x, y }, ...visited]) rows[square.y][square.x] = '.';
  const room = {
    startRow: 0,
    exitRow: 4,
    exitKnown,
    skeletorHealth: 20,
    visited: rows.map((row) => row.join('')),
    monsters: [...monsters, ...spare],
  };
  const state = { room, player: { x, y, health, collection, evolved }, isFacingMonster: false };
  return { ...dungeon.start({ seed: 'staged' }).snapshot(), events: [], state };
}

export function stage(setting = {}, ...rolls) {
  return dungeon.restore(stagedSnapshot(setting), new ScriptedLuck(...rolls));
}

/** A game in which the player has just stepped onto `met`. */
export function facing(met, setting = {}, ...rolls) {
  const game = stage({ ...setting, monsters: [at(1, 0, met), ...(setting.monsters ?? [])] }, ...rolls);
  game.play('right');
  return game;
}

/** A game in which the player stands one step to the left of Skeletor. */
export function atTheExit(evolved, setting = {}, ...rolls) {
  return stage({ x: 18, y: 4, exitKnown: true, evolved, ...setting }, ...rolls);
}

/** Plays the choices, and returns the last Frame. */
export function play(game, ...choices) {
  for (const choice of choices) game.play(choice);
  return game.frame();
}

/** Plays the choices, and returns each turn with the Frames before and after it. */
export function stepsOf(game, ...choices) {
  return choices.map((choice) => ({ before: game.frame(), choice, after: play(game, choice) }));
}

/** A script of `count` battle rounds, each with the same two dice. */
export const rounds = (count, die, foeDie) => times(count, [die, foeDie]).flat();

export const typesOf = ({ events }) => events.map(({ type }) => type);
export const choiceOf = ({ choices }, id) => choices.find((choice) => choice.id === id);
