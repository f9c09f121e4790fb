import { createRequire as createOwnRequire, isBuiltin } from 'node:module';
import { dirname, isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compile, createRequire, type ModuleScope, resolveImport } from './compile.js';
import { runUserCode } from './guard.js';
import { isScript, realFile, shortPath, sourceOf } from './sources.js';

/** A package can require itself by name, which gives the copy that is running, wherever that is. */
const requireOwn = createOwnRequire(import.meta.url);

/** Node's code for an `await` that `require` can't wait for. */
export const AWAITS = 'ERR_REQUIRE_ASYNC_MODULE';

interface Module {
  exports: unknown;
  /** Settles once a module that was imported has run. */
  finished?: unknown;
}

/**
 * A user's script and those that it imports, each run once. Packages are left to Node. jiti has a loader
 * too, but it hands some files to Node, which would keep old code and find another copy of this package.
 */
export class ModuleGraph {
  private readonly modules = new Map<string, Module>();

  /** `given` are modules that need no looking for, by name. */
  constructor(private readonly given: Readonly<Record<string, unknown>> = {}) {}

  /** The exports of a file. Throws an error with the code AWAITS if it can only be imported. */
  require(file: string): unknown {
    const known = this.modules.get(file);
    if (known) return known.exports;
    if (file.endsWith('.json')) {
      this.modules.set(file, { exports: JSON.parse(sourceOf(file)) });
      return this.require(file);
    }
    if (!isScript(file)) return createRequire(file)(file);
    const { awaits, run } = compile(file, false);
    if (awaits) {
      const message = `${shortPath(file)} has an await outside any function, which it can't have here`;
      throw Object.assign(new Error(message), { code: AWAITS });
    }
    const module = this.add(file);
    try {
      runUserCode(() => run(this.scopeOf(module, file, [])));
    } catch (error) {
      this.modules.delete(file);
      throw error;
    }
    return module.exports;
  }

  /** The exports of a file that may `await`. `importers` are waiting for it, so it must not wait for them. */
  async import(file: string, importers: readonly string[] = []): Promise<unknown> {
    if (file.endsWith('.json')) return this.require(file);
    if (!isScript(file)) return importByNode(file);
    let module = this.modules.get(file);
    if (!module) {
      const { run } = compile(file, true);
      module = this.add(file);
      module.finished = run(this.scopeOf(module, file, [...importers, file]));
    }
    if (!importers.includes(file)) await module.finished;
    return module.exports;
  }

  private add(file: string): Module {
    const module = { exports: {} };
    this.modules.set(file, module);
    return module;
  }

  private scopeOf(module: Module, file: string, importers: readonly string[]): ModuleScope {
    const require = Object.assign(
      (specifier: string) => this.requireFrom(file, specifier),
      createRequire(file),
    );
    const resolve = (specifier: string) =>
      isBuiltin(specifier) ? specifier : pathToFileURL(resolveImport(specifier, file, true)).href;
    return {
      exports: module.exports,
      require,
      module: Object.assign(module, { require, filename: file }),
      __filename: file,
      __dirname: dirname(file),
      __importMeta: { url: pathToFileURL(file).href, filename: file, dirname: dirname(file), resolve },
      jitiImport: (specifier) => this.importFrom(file, specifier, importers),
      jitiESMResolve: resolve,
    };
  }

  private requireFrom(importer: string, specifier: string): unknown {
    if (isSupplied(specifier)) return this.given[specifier] ?? requireOwn(specifier);
    const file = resolveImport(specifier, importer, false);
    return isPackage(specifier) ? createRequire(importer)(file) : this.require(realFile(file) ?? file);
  }

  private async importFrom(
    importer: string,
    specifier: string,
    importers: readonly string[],
  ): Promise<unknown> {
    if (isSupplied(specifier)) return this.requireFrom(importer, specifier);
    if (specifier.startsWith('data:')) return importByNode(specifier);
    const file = resolveImport(specifier, importer, true);
    return isPackage(specifier) ? importByNode(file) : this.import(realFile(file) ?? file, importers);
  }
}

/** Whether it is one of Node's modules or of ours. */
function isSupplied(specifier: string): boolean {
  return isBuiltin(specifier) || /^monster-quest(\/|$)/.test(specifier);
}

function isPackage(specifier: string): boolean {
  return !isAbsolute(specifier) && !/^(\.|#|file:)/.test(specifier);
}

/** `__esModule` tells compiled code that the default export is the field of that name. */
async function importByNode(place: string): Promise<unknown> {
  if (place.endsWith('.json')) return createRequire(place)(place);
  const exports = await import(isAbsolute(place) ? pathToFileURL(place).href : place);
  return new Proxy(exports, { get: (target, name) => (name === '__esModule' ? true : target[name]) });
}
