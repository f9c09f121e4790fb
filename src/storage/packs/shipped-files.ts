import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isFolder } from '../../authoring/modules/sources.js';
import { InputError } from '../../engine/errors.js';
import { canonical, quoted } from '../../engine/words.js';
import { suggestion } from '../../text/suggest.js';
import { isPresent } from '../disk/reading.js';

const EXTENSION = '.yaml';

/** The path of a file in the package's `examples/packs`. */
export function shippedPath(...names: readonly string[]): string {
  // The build moves this file from three folders below the root to one.
  const roots = ['..', '../../..'].map((way) => fileURLToPath(new URL(way, import.meta.url)));
  return join(roots.find((root) => existsSync(join(root, 'examples'))) ?? '', 'examples', 'packs', ...names);
}

/** A shipped pack's id is the name of its file. */
export function shippedIds(): string[] {
  return readdirSync(shippedPath())
    .filter((name) => name.endsWith(EXTENSION) && !name.startsWith('.'))
    .map((name) => basename(name, EXTENSION))
    .sort();
}

/** The file that `--pack` names: the one that was typed if it is there, or else a shipped pack's. */
export function packPath(typed: string): string {
  if (isPresent(typed) && !isFolder(typed)) return typed;
  const ids = shippedIds();
  if (ids.includes(canonical(typed))) return shippedPath(canonical(typed) + EXTENSION);
  // Reading a path says what is wrong with it.
  if (isPresent(typed) || /[./\\]/.test(typed)) return typed;
  const advice = suggestion(typed, ids) || ' Run monster-quest packs to see them all.';
  throw new InputError(`${quoted(typed)} is not a file or a shipped pack.${advice}`);
}
