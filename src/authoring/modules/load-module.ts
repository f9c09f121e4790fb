import { once } from 'node:events';
import { InputError } from '../../engine/errors.js';
import { printable } from '../../engine/words.js';
import { ModuleGraph } from './module-graph.js';
import { placeOf, reasonOf } from './place.js';
import { moduleFile } from './sources.js';

// A user's module runs with all of the user's rights. In it, `monster-quest` is the package that is running.
// A failure is an InputError with the file, the line and the reason, in which `what` names the module, such as "bot".

/** Runs a JavaScript or TypeScript module that doesn't `await`, and gives all that it exports. */
export function requireModule(path: string, what: string, graph: ModuleGraph): unknown {
  const file = moduleFile(path, what);
  try {
    return graph.require(file);
  } catch (cause) {
    throw loadFailure(file, what, cause);
  }
}

/** Runs a module that may `await`, and gives its default export or its `module.exports`. */
export async function loadModule(path: string, what: string, graph = new ModuleGraph()): Promise<unknown> {
  const file = moduleFile(path, what);
  const loaded = new AbortController();
  // Node would end quietly, with status 0, if the module waited on something that can never come.
  const stalled = once(process, 'beforeExit', loaded).then(() => Promise.reject('it waits for ever'));
  try {
    return mainExport(await Promise.race([graph.import(file), stalled]));
  } catch (cause) {
    throw loadFailure(file, what, cause);
  } finally {
    loaded.abort();
  }
}

/** A compiler that turns a default export into CommonJS puts it one level further down. */
export function mainExport(exports: unknown): unknown {
  const defaultOf = (value: unknown) =>
    typeof value === 'object' && value !== null && 'default' in value ? value.default : value;
  return defaultOf(defaultOf(exports));
}

function loadFailure(file: string, what: string, cause: unknown): InputError {
  // Under jest, Node's errors are not instances of the classes that we see.
  const kind = Object(cause).name === 'SyntaxError' ? 'has a syntax error' : 'could not be loaded';
  const place = placeOf(cause);
  const fault = `${kind} (${reasonOf(cause)})${place ? ` at ${place}` : ''}`;
  return new InputError(`The ${what} ${printable(file)} ${fault}.`, { cause });
}
