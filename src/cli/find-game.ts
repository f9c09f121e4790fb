import { isGamePath } from '../authoring/games/mode.js';
import type { GameDefinition } from '../engine/definition.js';
import { InputError } from '../engine/errors.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { Options } from '../engine/settings.js';
import { rulesNamed } from '../engine/variant.js';
import { canonical, quoted } from '../engine/words.js';
import { GAME_IDS, loadGame } from '../games/index.js';
import { adviceOn } from '../text/suggest.js';

export function gameIdFrom(typed: string): string {
  if (GAME_IDS.includes(canonical(typed))) return canonical(typed);
  throw new InputError(`${quoted(typed)} is not a game.${adviceOn(typed, GAME_IDS, 'Choose')}`);
}

/** The Ruleset that a command's flags ask for. Its `options` are plain data, from which `rulesetAgain` makes it again. */
export async function findRuleset(typed: string, { pack, ...options }: Options): Promise<Ruleset> {
  if (pack === undefined) return (await findGame(typed, options.rules)).configure(options);
  const { openPack } = await import('./packs/with-pack.js');
  return openPack(pack, {
    mode: isGamePath(typed) ? typed : gameIdFrom(typed),
    rules: options.rules,
  }).game.configure(options);
}

/** For a thread that was sent a Ruleset's `options`. Its pack is among them, so no file is read twice. */
export async function rulesetAgain(typed: string, options: Options): Promise<Ruleset> {
  const game = await findGame(typed, options.rules);
  return (
    options.pack === undefined ? game : (await import('../games/packs.js')).SHELF.equip(game)
  ).configure(options);
}

/** Turns a typed MODE, an id or a path, into its game. Another process gets the same game from the same words. */
export async function findGame(typed: string, rules?: string): Promise<GameDefinition> {
  const wanted = rulesNamed(rules);
  const game = isGamePath(typed) ? await findOwnGame(typed) : await loadGame(gameIdFrom(typed), wanted);
  if (game?.rules !== wanted)
    throw new InputError(`${quoted(typed)} has no ${wanted} rules. Leave out --rules.`);
  return game;
}

/** Runs a user's code. So the path must be one that they have typed, now or to start the game in hand. */
export async function findOwnGame(path: string): Promise<GameDefinition> {
  return (await import('../authoring/games/load.js')).loadUserGame(path);
}
