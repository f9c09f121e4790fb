import { dirname, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { messageOf } from '../../engine/errors.js';
import { printable } from '../../engine/words.js';
import { COMPILED, originalLine } from './compile.js';
import { shortPath } from './sources.js';

/** This file is in dist/, or for the tests in src/authoring/modules/. */
const ROOT = dirname(fileURLToPath(import.meta.url)).replace(/(dist|src.authoring.modules)$/, '');
const OWN_FOLDERS = ['bin', 'dist', 'src'].map((name) => ROOT + name + sep);

/** A package, or the file that Yarn writes in place of node_modules. */
const INSTALLED = /[/\\](node_modules[/\\]|\.pnp\.)/;

/** A file and a line in a stack trace, or at the head of a syntax error's. */
const PLACE = /^(?:\s+at (?:async )?(?:[^(]*? \()?)?((?:file:|\/|[A-Za-z]:\\).*?):(\d+)(?::(\d+))?\)?$/gm;

/** The innermost line of the user's own code that `error` came through, such as `mine.ts:12`. */
export function placeOf(error: unknown): string | undefined {
  for (const [, where = '', line, column = 1] of stackOf(error).matchAll(PLACE)) {
    const file = where.startsWith('file:') ? fileURLToPath(where) : where;
    if (isUserFile(file)) return inSource(file, Number(line), Number(column));
  }
  return undefined;
}

/** The line of the user's own code that has just called `callee`, if it was theirs that did. */
export function callerOf(callee: (...args: never[]) => unknown): string | undefined {
  const trace = {};
  Error.captureStackTrace(trace, callee);
  return placeOf({ stack: stackOf(trace).split('\n')[1] });
}

/** The first line of what a user's code threw, safe to show. */
export function reasonOf(error: unknown): string {
  return printable(messageOf(error).split('\n', 1).join(''));
}

function isUserFile(file: string): boolean {
  return !OWN_FOLDERS.some((folder) => file.startsWith(folder)) && !INSTALLED.test(file);
}

function inSource(file: string, line: number, column: number): string {
  if (!file.endsWith(COMPILED)) return `${shortPath(file)}:${line}`;
  const source = file.slice(0, -COMPILED.length);
  return [shortPath(source), originalLine(source, line, column)].filter(Boolean).join(':');
}

function stackOf(error: unknown): string {
  try {
    return String(Object(error).stack ?? '');
  } catch {
    return '';
  }
}
