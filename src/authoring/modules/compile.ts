import { compileFunction } from 'node:vm';
import { transform } from 'sucrase';
import { messageOf } from '../../engine/errors.js';
import { isTypeScript, sourceOf } from './sources.js';

/** Stands for `import.meta`, which only Node's own modules may say. */
const META = '__importMeta';

/** What a script's body is given, in order. */
const PARAMETERS = ['exports', 'require', 'module', '__filename', '__dirname', META];

export interface Compiled {
  readonly body: ReturnType<typeof compileFunction>;
  /** Whether it has an `await` outside any function, and so gives a promise. */
  readonly waits: boolean;
}

/** Makes a function of a script of any kind. Every line stays where it was, so stack traces are true. */
export function compile(file: string): Compiled {
  const source = sourceOf(file).replace(/^#!/, '//');
  const commonJs = isTypeScript(file) ? undefined : functionIfSound(source, file);
  if (commonJs) return { body: commonJs, waits: false };
  const code = asCommonJs(source, file);
  const plain = functionIfSound(code, file);
  if (plain) return { body: plain, waits: false };
  const waiting = functionIfSound(inAsync(code), file);
  // If that is unsound too, compiling the code as it was written throws the fault to report.
  return waiting ? { body: waiting, waits: true } : { body: functionOf(code, file), waits: false };
}

function inAsync(code: string): string {
  return `return (async () => {${code}\n})();`;
}

function functionOf(code: string, filename: string): Compiled['body'] {
  return compileFunction(code, PARAMETERS, { filename });
}

function functionIfSound(code: string, file: string): Compiled['body'] | undefined {
  try {
    return functionOf(code, file);
  } catch {
    return undefined;
  }
}

function asCommonJs(source: string, file: string): string {
  try {
    const { code } = transform(source, {
      transforms: isTypeScript(file) ? ['typescript', 'imports'] : ['imports'],
      disableESTransforms: true,
    });
    // In a block, a module may declare a `require` or a `__dirname` of its own.
    return `'use strict';{${withOwnRequire(code).replace(/\bimport\.meta\b/g, META)}\n}`;
  } catch (error) {
    throw syntaxError(error, file);
  }
}

/** sucrase turns each import into a call of `require`, a name that the module may have taken for itself. */
function withOwnRequire(code: string): string {
  return code.replace(/(?<=var _\w* = )require\(/g, 'module.require(');
}

/** sucrase ends its message with the line and column. Node's own syntax errors have them in the stack. */
function syntaxError(cause: unknown, file: string): SyntaxError {
  const [, reason = messageOf(cause), line = 1] = /^(.*) \((\d+):\d+\)$/.exec(messageOf(cause)) ?? [];
  return Object.assign(new SyntaxError(reason), {
    stack: `SyntaxError: ${reason}\n    at ${file}:${line}:1`,
  });
}
