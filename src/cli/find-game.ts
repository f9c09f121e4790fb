import type { GameDefinition } from '../engine/definition.js';
import { InputError } from '../engine/errors.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { Options } from '../engine/settings.js';
import { rulesNamed } from '../engine/variant.js';
import { canonical, listed, quoted } from '../engine/words.js';
import { GAME_IDS, loadGame } from '../games/index.js';
import { suggestion } from '../ui/text/suggest.js';

export function gameIdFrom(typed: string): string {
  if (GAME_IDS.includes(canonical(typed))) return canonical(typed);
  const advice = suggestion(typed, GAME_IDS) || ` Choose ${listed(GAME_IDS, 'or')}.`;
  throw new InputError(`${quoted(typed)} is not a game.${advice}`);
}

/** The Ruleset that a command's flags ask for. Its `options` are plain data, from which `loadRuleset` makes it again. */
export async function findRuleset(typed: string, options: Options): Promise<Ruleset> {
  return (await findGame(typed, options.rules)).configure(options);
}

/** Turns a typed MODE into its game. Another process gets the same game from the same words. */
export async function findGame(typed: string, rules?: string): Promise<GameDefinition> {
  const game = await loadGame(gameIdFrom(typed), rulesNamed(rules));
  if (!game) throw new InputError(`${quoted(typed)} has no ${rulesNamed(rules)} rules. Leave out --rules.`);
  return game;
}
