import { resolve } from 'node:path';
import { InputError } from '../../engine/errors.js';
import { printable } from '../../engine/words.js';
import { placeOf, reasonOf } from './place.js';
import { isFolder, realFile } from './sources.js';

/** The true path of a module. `what` it holds, such as "bot", is for the InputError if it isn't there. */
export function moduleFile(path: string, what: string): string {
  const file = realFile(path);
  if (file) return file;
  if (isFolder(path)) throw new InputError(`${printable(path)} is a folder. Name a ${what}'s file in it.`);
  throw new InputError(`There is no ${what} file at ${printable(resolve(path))}. Check the path.`);
}

/** Under jest, Node's errors are not instances of the classes that we see. */
export function isSyntaxError(error: unknown): boolean {
  return Object(error).name === 'SyntaxError';
}

export function loadFailure(file: string, what: string, cause: unknown): InputError {
  const kind = isSyntaxError(cause) ? 'has a syntax error' : 'could not be loaded';
  const place = placeOf(cause);
  const fault = `${kind} (${reasonOf(cause)})${place ? ` at ${place}` : ''}`;
  return new InputError(`The ${what} ${printable(file)} ${fault}.`, { cause });
}
