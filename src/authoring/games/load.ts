import type { GameDefinition } from '../../engine/definition.js';
import { InputError } from '../../engine/errors.js';
import { printable } from '../../engine/words.js';
import * as kit from '../../kit.js';
import { loadFailure, moduleFile } from '../modules/failure.js';
import { mainExport } from '../modules/load-module.js';
import { ModuleGraph } from '../modules/module-graph.js';
import { isScript } from '../modules/sources.js';
import { checkingBreeds } from './checked-breeds.js';
import { definitionOf } from './definition.js';

const USERS_KIT = { ...kit, Monster: checkingBreeds(kit.Monster), Boss: checkingBreeds(kit.Boss) };

/** All that a user's module exports. It runs afresh each time, with all of the user's rights. */
export function runGameModule(path: string): { file: string; exports: unknown } {
  const file = moduleFile(path, 'game');
  if (!isScript(file)) {
    throw new InputError(
      `${printable(path)} is not a game's module, which ends in .ts or .js. A pack goes after --pack, and a replay after replay.`,
    );
  }
  try {
    return { file, exports: new ModuleGraph({ 'monster-quest/kit': USERS_KIT }).require(file) };
  } catch (cause) {
    throw loadFailure(file, 'game', cause);
  }
}

/** The game in a user's module. Only a path that the user has typed may come here. */
export function loadOwnGame(path: string): GameDefinition {
  const { file, exports } = runGameModule(path);
  return definitionOf(mainExport(exports), { source: file });
}
