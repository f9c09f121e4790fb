import { writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../engine/errors.js';
import { writing } from './disk/faults.js';
import { isFolder, isPresent } from './disk/reading.js';

/** Writes a file for its owner to edit, and never in place of another. */
export function writeStarter(path: string, text: string): void {
  if (path === '' || /[/\\]$/.test(path)) throw new InputError('The file needs a name. Give it one.');
  if (isPresent(path)) throw new InputError(`${path} is there already. Give another file name.`);
  if (!isFolder(dirname(path))) throw new InputError(`The folder of ${path} is missing. Make it first.`);
  writing(path, () => writeFileSync(path, text, { flag: 'wx' }));
}
