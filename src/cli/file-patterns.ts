import { existsSync } from 'node:fs';
import { isAbsolute, sep } from 'node:path';
import { globSync } from 'tinyglobby';
import { InputError } from '../engine/errors.js';
import { quoted } from '../engine/words.js';

/** The shells of Windows leave a pattern such as `class/*` to the program. */
export function expanded(arg: string): string[] {
  if (!/[*?]/.test(arg) || existsSync(arg)) return [arg];
  const options = { onlyFiles: false, expandDirectories: false, absolute: isAbsolute(arg) };
  const paths = globSync(arg.replaceAll(sep, '/'), options).map((path) => path.replace(/\/$/, ''));
  if (paths.length === 0) throw new InputError(`No file matches ${quoted(arg)}. Check the path.`);
  return paths.sort();
}
