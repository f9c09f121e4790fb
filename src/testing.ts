// `monster-quest/testing`. It needs no test framework, and every name here is a promise.

import { entrantFrom, optionsFrom } from './app/library/arguments.js';
import { handleFor } from './app/library/handle.js';
import { rulesetFor } from './app/library/staging.js';
import type { Game, GameOptions, ModeId, RulesId } from './app/library/types.js';
import { examine } from './authoring/conformance/examine.js';
import type { Fault } from './authoring/conformance/fault.js';
import { ConformanceSuite } from './authoring/conformance/suite.js';
import { runGameModule } from './authoring/games/load.js';
import { isGamePath } from './authoring/games/mode.js';
import type { Luck } from './engine/dice.js';
import { InputError } from './engine/errors.js';

export type { Fault } from './authoring/conformance/fault.js';
export { ScriptedLuck } from './authoring/scripted-luck.js';

export interface StageOptions<R extends RulesId = 'classic'> extends GameOptions<R> {
  /** Rolls every die of play, in place of the seed. The world is still laid out by the seed. */
  readonly luck?: Luck | undefined;
  /** For a game of your own: fields that replace those of the state that its `setUp` gives. */
  readonly state?: object | undefined;
}

const BUILT_IN_GAMES = 3;

/**
 * Starts a game for a test, as `startGame` does. `game` is a built-in game's id, the path of a game's
 * module, or what `defineGame` gave. The seed is the same each time unless one is given.
 */
export function stageGame<M extends ModeId, R extends RulesId = 'classic'>(
  game: M | object,
  options?: StageOptions<R>,
): Game<M, R>;
export function stageGame(game: unknown, options: unknown = {}): Game<ModeId, RulesId> {
  const { luck, seed = 'test', name, ...rest } = optionsFrom(options);
  if (luck !== undefined && !isLuck(luck))
    throw new InputError('The option "luck" must roll dice, as new ScriptedLuck(3, 6) does.');
  const ruleset = rulesetFor(game, rest);
  return handleFor(ruleset, ruleset.start(entrantFrom(seed, name), luck));
}

/** Runs the suite that `monster-quest check` runs, and gives what it found: nothing, if all is well. */
export function conformanceFaults(
  game: ModeId | object,
  options?: Omit<StageOptions<RulesId>, 'luck' | 'seed' | 'name'>,
): readonly Fault[];
export function conformanceFaults(game: unknown, options: unknown = {}): readonly Fault[] {
  const load = () => rulesetFor(game, optionsFrom(options));
  if (typeof game !== 'string' || isGamePath(game)) return examine(load).faults;
  return new ConformanceSuite({ ruleset: load() }, { games: BUILT_IN_GAMES }).run();
}

/** All that a game's module exports, such as its classes. A test needs no set-up for TypeScript or `import`. */
export function requireGame<Exports = Record<string, unknown>>(path: string): Exports;
export function requireGame(path: string): unknown {
  return runGameModule(path).exports;
}

function isLuck(value: unknown): value is Luck {
  return ['roll', 'happens'].every((method) => typeof Object(value)[method] === 'function');
}
