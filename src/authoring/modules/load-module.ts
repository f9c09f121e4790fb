import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { isSyntaxError, loadFailure, moduleFile } from './failure.js';
import { isScript, isTypeScript, needsCompiler } from './sources.js';

/** What `require` says of a module that only `import` can load. */
const ONLY_BY_IMPORT = ['ERR_REQUIRE_ASYNC_MODULE', 'ERR_REQUIRE_ESM', 'ERR_PACKAGE_PATH_NOT_EXPORTED'];

/**
 * Runs a user's JavaScript or TypeScript module, with all of the user's rights, and gives its default
 * export or its `module.exports`. In it, `monster-quest` is the package that is running. Throws an
 * InputError with the file, the line and the reason, in which `what` names the module, such as "bot".
 */
export async function loadModule(path: string, what: string): Promise<unknown> {
  const file = moduleFile(path, what);
  const loaded = new AbortController();
  // Node would end quietly, with status 0, if the module waited on something that can never come.
  const stalled = once(process, 'beforeExit', loaded).then(() => Promise.reject('it waits for ever'));
  try {
    return mainExport(await Promise.race([run(file), stalled]));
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

/** Node loads what it can by itself, so the compiler is read only when it is needed. */
async function run(file: string): Promise<unknown> {
  const byNode = () => import(pathToFileURL(file).href);
  const byCompiler = async () => {
    const { ModuleGraph } = await import('./module-graph.js');
    return (await new ModuleGraph().import(file)).exports;
  };
  if (!isScript(file)) return byNode();
  // Node doesn't say where an ES module's syntax error is, and takes `export` for one in a CommonJS project.
  if (!needsCompiler(file))
    return byNode().catch((error) => (isSyntaxError(error) ? byCompiler() : Promise.reject(error)));
  return byCompiler().catch((error) =>
    !isTypeScript(file) && ONLY_BY_IMPORT.includes(Object(error).code) ? byNode() : Promise.reject(error),
  );
}
