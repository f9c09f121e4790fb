import { call, jsonLines, tempFolder } from '../support/command.js';
import { atKeyboard, atTurn } from '../support/keyboard.js';
import { playUntil } from '../support/scripts.js';

export const DUNGEON = ['dungeon', '--seed', '7'];

/** The latest Frame of the latest unfinished game. */
export const saved = (home) => jsonLines(call(['resume', '--json'], { home }).stdout)[0];

export async function started(args, options = {}) {
  const home = options.home ?? tempFolder();
  const game = atKeyboard(args, { ...options, home });
  await game.until(/Turn 0 [\s\S]*save and quit/);
  return { game, home };
}

/** Takes a saved game up at the keyboard, at the first moment for which `arrived` holds. */
export async function resumedAt(mode, arrived, { seed = '7', bot = 'best', flags = [], env } = {}) {
  const home = tempFolder();
  const { script, frame } = playUntil(mode, seed, arrived, bot);
  call([mode, '--seed', seed, '--save', 'slot'], { home, input: script });
  const game = atKeyboard(['resume', 'slot', '--no-animation', ...flags], { home, env });
  await game.until(atTurn(frame.turn));
  await game.until(/(save and|q|a) quit/);
  return { game, frame, home };
}

/** Picks a game from a menu of games, and then its classic rules, if it has others. */
export async function pickClassic(game, keys) {
  const screen = await game.press(keys, /choose the|Goal:/);
  if (screen.includes('choose the rules')) await game.press('1', /choose the (?!rules)|Goal:/);
}
