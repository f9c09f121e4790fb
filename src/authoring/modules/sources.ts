import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, extname, isAbsolute, relative, resolve } from 'node:path';
import { InputError } from '../../engine/errors.js';
import { printable } from '../../engine/words.js';
import { decode } from '../../text/decoding.js';

/** In the order that they are tried for an import that has none. */
export const EXTENSIONS = ['.ts', '.js', '.mts', '.mjs', '.cts', '.cjs'];

export function isScript(file: string): boolean {
  return EXTENSIONS.includes(extname(file).toLowerCase());
}

export function isTypeScript(file: string): boolean {
  return /\.[cm]?ts$/i.test(file);
}

/** The file's one true path, or undefined if it is no file. */
export function realFile(path: string): string | undefined {
  try {
    return statSync(path).isFile() ? realpathSync(path) : undefined;
  } catch {
    return undefined;
  }
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** The true path of a module. `what` it holds, such as "bot", is for the InputError if it isn't there. */
export function moduleFile(path: string, what: string): string {
  const file = realFile(path);
  if (file) return file;
  if (isFolder(path)) throw new InputError(`${printable(path)} is a folder. Name a ${what}'s file in it.`);
  throw new InputError(`There is no ${what} file at ${printable(resolve(path))}. Check the path.`);
}

/** Where the user typed the command, once this process has left it. */
let startFolder: string | undefined;

/** Moves this process to a file's own folder, so that the file finds its data. */
export function enterFolderOf(file: string): void {
  startFolder = process.cwd();
  process.chdir(dirname(file));
}

/** A path as its owner would type it. */
export function shortPath(file: string): string {
  const near = relative(startFolder ?? '.', file);
  return printable(near.startsWith('..') || isAbsolute(near) ? file : near);
}

/** Editors on Windows may save a script with a byte order mark, or as UTF-16. */
export function sourceOf(file: string): string {
  return decode(readFileSync(file));
}
