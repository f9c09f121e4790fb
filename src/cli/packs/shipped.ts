import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The path of a file in the package's `examples/packs`. */
export function shippedPath(...names: readonly string[]): string {
  // The build moves this file from three folders below the root to one.
  const roots = ['..', '../../..'].map((way) => fileURLToPath(new URL(way, import.meta.url)));
  return join(roots.find((root) => existsSync(join(root, 'examples'))) ?? '', 'examples', 'packs', ...names);
}
