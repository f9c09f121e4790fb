import { existsSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isFolder } from '../../authoring/modules/sources.js';
import { InputError } from '../../engine/errors.js';
import { canonical, quoted } from '../../engine/words.js';
import { closestName, suggestion } from '../../text/suggest.js';
import { isPresent, namesIn } from '../disk/reading.js';

const EXTENSION = '.yaml';

/** The path of a file in the package's `examples/packs`. */
export function shippedPath(...names: readonly string[]): string {
  // The build moves this file from three folders below the root to one.
  const roots = ['..', '../../..'].map((way) => fileURLToPath(new URL(way, import.meta.url)));
  return join(roots.find((root) => existsSync(join(root, 'examples'))) ?? '', 'examples', 'packs', ...names);
}

/** The path of each shipped pack, by its id, which is the name of its file. */
export function shippedFiles(): Map<string, string> {
  const folder = shippedPath();
  const names = namesIn(folder).filter((name) => name.endsWith(EXTENSION) && !name.startsWith('.'));
  return new Map(names.map((name) => [basename(name, EXTENSION), join(folder, name)]));
}

/** Throws an InputError if no shipped pack has that id. `what` is all that it might have been. */
export function pathOfId(typed: string, what = 'a shipped pack'): string {
  const files = shippedFiles();
  const path = files.get(canonical(typed));
  if (path) return path;
  const advice = suggestion(stemOf(typed), [...files.keys()]) || ' Run monster-quest packs to see them all.';
  throw new InputError(`${quoted(typed)} is not ${what}.${advice}`);
}

/** The file that `--pack` names: the one that was typed if it is there, or else a shipped pack's. */
export function packPath(typed: string): string {
  return isMeantAsId(typed) ? pathOfId(typed, 'a file or a shipped pack') : typed;
}

/** What looks like a path is taken for one even if nothing is there, since reading it says what is wrong. */
function isMeantAsId(typed: string): boolean {
  const ids = [...shippedFiles().keys()];
  if (isPresent(typed)) return isFolder(typed) && ids.includes(canonical(typed));
  if (basename(typed) !== typed) return false;
  return extname(typed) === '' || closestName(stemOf(typed), ids) !== undefined;
}

function stemOf(typed: string): string {
  return basename(typed, extname(typed));
}
