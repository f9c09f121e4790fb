import type { GameDefinition } from '../../engine/definition.js';
import { InputError } from '../../engine/errors.js';
import { printable } from '../../engine/words.js';
import * as kit from '../../kit.js';
import { loadModule, mainExport, requireModule } from '../modules/load-module.js';
import { AWAITS, ModuleGraph } from '../modules/module-graph.js';
import { isScript, moduleFile } from '../modules/sources.js';
import { definitionOf } from './definition.js';
import { checkingBreeds } from './kit-checks.js';

const USER_KIT = { ...kit, Monster: checkingBreeds(kit.Monster), Boss: checkingBreeds(kit.Boss) };

// A game runs afresh each time, with all of the user's rights. Only a path that the user has typed may come here.

const newGraph = () => new ModuleGraph({ 'monster-quest/kit': USER_KIT });

/** All that a user's module exports. It must not `await`. */
export function runGameModule(path: string, graph = newGraph()): { file: string; exports: unknown } {
  const file = moduleFile(path, 'game');
  if (isScript(file)) return { file, exports: requireModule(file, 'game', graph) };
  throw new InputError(
    `${printable(path)} is not a game's module, which ends in .ts or .js. A pack goes after --pack, and a replay after replay.`,
  );
}

/** The game in a module that doesn't `await`. */
export function requireUserGame(path: string, graph = newGraph()): GameDefinition {
  const { file, exports } = runGameModule(path, graph);
  return definitionOf(mainExport(exports), { source: file });
}

/** The game in any module. It waits only if it must, since code that waits escapes the time limit. */
export async function loadUserGame(path: string): Promise<GameDefinition> {
  const graph = newGraph();
  try {
    return requireUserGame(path, graph);
  } catch (error) {
    if (!needsToWait(error)) throw error;
    return definitionOf(await loadModule(path, 'game', graph), { source: moduleFile(path, 'game') });
  }
}

/** Whether a game failed to load only because it has an `await` outside any function. */
export function needsToWait(error: unknown): boolean {
  return Object(Object(error).cause).code === AWAITS;
}
