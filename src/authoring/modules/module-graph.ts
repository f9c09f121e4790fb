import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compile } from './compile.js';
import { shortPath } from './place.js';
import { OWN_PACKAGE, scriptImported } from './sources.js';

/** A package can require itself by name, which gives the copy that is running, wherever that is. */
const requireOwn = createRequire(import.meta.url);

interface Module {
  exports: unknown;
  require(specifier: string): unknown;
}

/** A user's script and those that it imports, each run once. Packages are left to Node. */
export class ModuleGraph {
  private readonly modules = new Map<string, Module>();

  /** `given` are modules that need no looking for, by name. */
  constructor(private readonly given: Readonly<Record<string, unknown>> = {}) {}

  /** The exports of a script that doesn't wait. */
  require(file: string): unknown {
    const known = this.modules.get(file);
    if (known) return known.exports;
    const { module, run, waits } = this.prepare(file);
    if (waits) {
      const message = `${shortPath(file)} has an await outside any function, which it can't have here`;
      throw Object.assign(new Error(message), { code: 'ERR_REQUIRE_ASYNC_MODULE' });
    }
    run();
    return module.exports;
  }

  /** The exports of a script that may wait, though those that it imports may not. */
  async import(file: string): Promise<{ exports: unknown }> {
    const { module, run } = this.prepare(file);
    await run();
    return module;
  }

  private prepare(file: string): { module: Module; run(): unknown; waits: boolean } {
    const { body, waits } = compile(file);
    const requireByNode = createRequire(file);
    const require = Object.assign((specifier: string) => {
      if (Object.hasOwn(this.given, specifier)) return this.given[specifier];
      if (OWN_PACKAGE.test(specifier)) return requireOwn(specifier);
      const script = scriptImported(specifier, file);
      return script ? this.require(script) : requireByNode(specifier);
    }, requireByNode);
    const module = { exports: {}, require };
    this.modules.set(file, module);
    const meta = { url: pathToFileURL(file).href, filename: file, dirname: dirname(file) };
    const run = () => body.call(module.exports, module.exports, require, module, file, meta.dirname, meta);
    return { module, run, waits };
  }
}
