import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { OfferedPack } from '../../app/title/context.js';
import type { Purpose } from '../../content/pack-formats.js';
import { InputError } from '../../engine/errors.js';
import { PACK_FORMATS } from '../../games/index.js';
import { PackFile } from './pack-file.js';

/** Throws an InputError unless the file is a pack with no mistakes, and fit for its `purpose`. */
export function openPack(path: string, purpose: Purpose = {}, warn?: (message: string) => void): OfferedPack {
  const { mode } = purpose;
  if (mode !== undefined && !PACK_FORMATS.modes.includes(mode))
    throw new InputError(`${mode} takes no pack. Leave out --pack.`);
  const file = new PackFile(path, PACK_FORMATS, purpose);
  const { format, text, name = 'Your pack', summary } = file.valid();
  // The other warnings can wait for `check`, but this one means that the game is not what was written.
  for (const { code, line, message } of file.warnings)
    if (code === 'cut-text') warn?.(`${path}, line ${line}: ${message}`);
  return { game: format.game.withPack(text), name, summary };
}

export function shippedPacks(): OfferedPack[] {
  const packs = readdirSync(shippedPath())
    .filter((name) => name.endsWith('.yaml'))
    .map((name) => openPack(shippedPath(name)));
  return PACK_FORMATS.modes.flatMap((mode) => packs.filter(({ game }) => game.id === mode));
}

/** The path of a file in the package's `examples/packs`. */
export function shippedPath(...names: readonly string[]): string {
  // The build moves this file from three folders below the root to one.
  const roots = ['..', '../../..'].map((way) => fileURLToPath(new URL(way, import.meta.url)));
  return join(roots.find((root) => existsSync(join(root, 'examples'))) ?? '', 'examples', 'packs', ...names);
}
