// TypeScript's own compiler takes out the types, and jiti makes a function of what is left.
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compileFunction, runInThisContext } from 'node:vm';
import type * as Jiti from 'jiti';
import type TypeScript from 'typescript';
import { EXTENSIONS, isTypeScript, sourceOf } from './sources.js';

/** Node's own, even under jest, whose stand-in for `require` can't load an ES module. */
export const { createRequire, SourceMap }: typeof import('node:module') = runInThisContext(
  "process.getBuiltinModule('node:module')",
);

// Both are large, so neither is read until a user's file needs it.
const typescript = (): typeof TypeScript => createRequire(import.meta.url)('typescript');
const jiti = (): typeof Jiti => createRequire(import.meta.url)('jiti');

/** Follows a TypeScript file's name in a stack trace, where the lines are those of its compiled code. */
export const COMPILED = '.compiled';

/** The latest code of each TypeScript file, with its source map. It serves only to find lines. */
const latestCode = new Map<string, string>();

/** What a compiled module is given. jiti calls the two that are named after it. */
export interface ModuleScope {
  readonly exports: unknown;
  readonly require: (specifier: string) => unknown;
  readonly module: object;
  readonly __filename: string;
  readonly __dirname: string;
  readonly __importMeta: object;
  readonly jitiImport: (specifier: string) => Promise<unknown>;
  readonly jitiESMResolve: (specifier: string) => string;
}

export interface CompiledModule {
  /** Whether it has an `await` outside any function. */
  readonly awaits: boolean;
  run(scope: ModuleScope): unknown;
}

/** With `isAsync`, the module waits for each of its imports, and `run` gives a promise. */
export function compile(file: string, isAsync: boolean): CompiledModule {
  const { code, awaits } = transform(file, isAsync);
  const options = { filename: isTypeScript(file) ? file + COMPILED : file, lineOffset: -1 };
  // In a function of its own, a module may declare a `module` or a `require` too.
  const body = `return (${isAsync ? 'async ' : ''}() => {\n${code}\n})();`;
  return {
    awaits,
    run: (scope) =>
      compileFunction(body, Object.keys(scope), options).apply(scope.exports, Object.values(scope)),
  };
}

/** The file that an import means. From TypeScript, `./lib.js` is `lib.ts` if there is one, as it is for tsc. */
export function resolveImport(specifier: string, importer: string, isAsync: boolean): string {
  const resolver = jitiFor(importer);
  const conditions = ['node', isAsync ? 'import' : 'require'];
  const typed = isTypeScript(importer) ? typeScriptImported(specifier, importer) : undefined;
  return typed ?? fileURLToPath(resolver.esmResolve(specifier, { conditions }));
}

/** The line of a TypeScript file that a place in its compiled code came from. All three count from 1. */
export function originalLine(file: string, line: number, column: number): number | undefined {
  // A bot's file was compiled in another process.
  const code = latestCode.get(file) ?? transform(file, true).code;
  const map = Buffer.from(code.slice(code.lastIndexOf(',') + 1), 'base64').toString();
  const entry = new SourceMap(JSON.parse(map)).findEntry(line - 1, column - 1);
  return 'originalLine' in entry ? entry.originalLine + 1 : undefined;
}

/** It keeps nothing on disk, so it can never give old code. */
function jitiFor(file: string): Jiti.Jiti {
  return jiti().createJiti(file, { fsCache: false, interopDefault: true, extensions: EXTENSIONS });
}

/** Turns imports and exports into calls and assignments. Every line of JavaScript stays where it was. */
function transform(file: string, isAsync: boolean): { code: string; awaits: boolean } {
  const isTyped = isTypeScript(file);
  let awaits = false;
  const visitor = {
    Program({ node }: { node: { extra?: { topLevelAwait?: boolean } } }) {
      awaits = node.extra?.topLevelAwait === true;
    },
    // jiti knows only some fields of import.meta, and not the object itself.
    MetaProperty(path: { node: { meta: { name: string } }; replaceWithSourceString(code: string): void }) {
      if (path.node.meta.name === 'import') path.replaceWithSourceString('__importMeta');
    },
  };
  const babel = {
    sourceType: 'unambiguous',
    sourceMaps: isTyped && 'inline',
    parserOpts: { allowReturnOutsideFunction: true },
    plugins: [{ visitor }],
  };
  const source = isTyped ? withoutTypes(file) : sourceOf(file);
  const code = jitiFor(file).transform({ source, filename: file, async: isAsync, babel });
  const [, failure] = /^exports\.__JITI_ERROR__ = (.*)$/s.exec(code) ?? [];
  if (isTyped) latestCode.set(file, failure ? source : code);
  if (!failure) return { code, awaits };
  const { message, line, column } = JSON.parse(failure);
  throw syntaxError(message, `${isTyped ? file + COMPILED : file}:${line}:${column + 1}`);
}

function withoutTypes(file: string): string {
  const ts = typescript();
  const { experimentalDecorators = false, useDefineForClassFields = true } = projectOptions(file);
  const { outputText, diagnostics: [error] = [] } = ts.transpileModule(sourceOf(file), {
    fileName: file.toLowerCase(),
    reportDiagnostics: true,
    compilerOptions: {
      // From ES2022 on, a field is set before the parameter property that it may read.
      target: ts.ScriptTarget.ES2021,
      module: ts.ModuleKind.Preserve,
      inlineSourceMap: true,
      experimentalDecorators,
      useDefineForClassFields,
    },
  });
  if (!error) return outputText;
  const line = error.file?.getLineAndCharacterOfPosition(error.start ?? 0).line ?? 0;
  throw syntaxError(ts.flattenDiagnosticMessageText(error.messageText, ' '), `${file}:${line + 1}`);
}

/** From the nearest tsconfig.json, if there is one. */
function projectOptions(file: string): TypeScript.CompilerOptions {
  const ts = typescript();
  const path = ts.findConfigFile(dirname(file), ts.sys.fileExists);
  const host = { ...ts.sys, readDirectory: () => [], onUnRecoverableConfigFileDiagnostic() {} };
  return (path && ts.getParsedCommandLineOfConfigFile(path, {}, host)?.options) || {};
}

function typeScriptImported(specifier: string, importer: string): string | undefined {
  const ts = typescript();
  const options = { moduleResolution: ts.ModuleResolutionKind.Bundler };
  const found = ts.resolveModuleName(specifier, importer, options, ts.sys).resolvedModule;
  return found && EXTENSIONS.includes(found.extension) && !found.isExternalLibraryImport
    ? found.resolvedFileName
    : undefined;
}

/** Like any other error, it has its place in its stack. */
function syntaxError(message: string, place: string): SyntaxError {
  const reason = message.trim().replace(/\.$/, '');
  return Object.assign(new SyntaxError(reason), {
    stack: `SyntaxError: ${reason}\n    at ${place}`,
  });
}
