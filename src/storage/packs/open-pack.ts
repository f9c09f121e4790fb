import type { OfferedPack } from '../../app/title/context.js';
import type { Purpose } from '../../content/pack-formats.js';
import { InputError } from '../../engine/errors.js';
import { PACK_FORMATS } from '../../games/index.js';
import { PackFile } from './pack-file.js';
import { packPath, shippedIds, shippedPath } from './shipped-files.js';

/** Throws an InputError unless `typed` is the path or the id of a pack with no mistakes, and fit for its `purpose`. */
export function openPack(
  typed: string,
  purpose: Purpose = {},
  warn?: (message: string) => void,
): OfferedPack {
  const { mode } = purpose;
  if (mode !== undefined && !PACK_FORMATS.modes.includes(mode))
    throw new InputError(`${mode} takes no pack. Leave out --pack.`);
  const path = packPath(typed);
  const file = new PackFile(path, PACK_FORMATS, purpose);
  const { format, text, name = 'Your pack', summary } = file.valid();
  // The other warnings can wait for `check`, but this one means that the game is not what was written.
  for (const { code, line, message } of file.warnings)
    if (code === 'cut-text') warn?.(`${path}, line ${line}: ${message}`);
  return { game: format.game.withPack(text), name, summary };
}

export function shippedPacks(): OfferedPack[] {
  const packs = shippedIds().map((id) => openPack(shippedPath(`${id}.yaml`)));
  return PACK_FORMATS.modes.flatMap((mode) => packs.filter(({ game }) => game.id === mode));
}
