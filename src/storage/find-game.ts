import { loadUserGame } from '../authoring/games/load.js';
import { isGamePath } from '../authoring/games/mode.js';
import type { GameDefinition } from '../engine/definition.js';
import { InputError } from '../engine/errors.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { Options } from '../engine/settings.js';
import { rulesNamed } from '../engine/variant.js';
import { canonical, quoted } from '../engine/words.js';
import { GAME_IDS, ruleSetsOf } from '../games/index.js';
import { adviceOn } from '../text/suggest.js';
import { openPack } from './packs/open-pack.js';

export function gameIdFrom(typed: string): string {
  if (GAME_IDS.includes(canonical(typed))) return canonical(typed);
  throw new InputError(`${quoted(typed)} is not a game.${adviceOn(typed, GAME_IDS, 'Choose')}`);
}

/** Turns a typed MODE, an id or a path, into its game. A path runs a user's code, so it must be one that they typed. */
export async function findGame(typed: string, rules?: string): Promise<GameDefinition> {
  const wanted = rulesNamed(rules);
  const ruleSets = isGamePath(typed) ? [await loadUserGame(typed)] : ruleSetsOf(gameIdFrom(typed));
  const game = ruleSets.find((each) => each.rules === wanted);
  if (!game) throw new InputError(`${quoted(typed)} has no ${wanted} rules. Leave out --rules.`);
  return game;
}

/** The Ruleset that a command's flags ask for, among which a pack is a path. */
export async function findRuleset(
  typed: string,
  { pack, ...options }: Options,
  warn?: (message: string) => void,
): Promise<Ruleset> {
  if (pack === undefined) return rulesetAgain(typed, options);
  const mode = isGamePath(typed) ? typed : gameIdFrom(typed);
  return openPack(pack, { mode, rules: options.rules }, warn).game.configure(options);
}

/** Makes a Ruleset again from its own `options`, among which a pack is its whole text. */
export async function rulesetAgain(typed: string, options: Options): Promise<Ruleset> {
  return (await findGame(typed, options.rules)).configure(options);
}
