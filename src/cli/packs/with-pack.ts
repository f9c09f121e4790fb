import { readdirSync } from 'node:fs';
import type { OfferedPack } from '../../app/title/context.js';
import type { Purpose } from '../../content/shelf.js';
import { InputError } from '../../engine/errors.js';
import { SHELF } from '../../games/packs.js';
import { PackFile } from '../../storage/packs/pack-file.js';
import { shippedPath } from './shipped.js';

/** Throws an InputError unless the file is a pack with no mistakes, and fit for its `purpose`. */
export function openPack(path: string, purpose: Purpose = {}): OfferedPack {
  const { mode } = purpose;
  if (mode !== undefined && !SHELF.modes.includes(mode))
    throw new InputError(`${mode} takes no pack. Leave out --pack.`);
  const { format, text, name = 'Your pack', summary } = new PackFile(path, SHELF, purpose).sound();
  const game = format.game.withPack(text);
  return { game, name, summary: summary ? `${game.title}: ${summary}` : game.title };
}

export function shippedPacks(): OfferedPack[] {
  const packs = readdirSync(shippedPath())
    .filter((name) => name.endsWith('.yaml'))
    .map((name) => openPack(shippedPath(name)));
  return SHELF.modes.flatMap((mode) => packs.filter(({ game }) => game.id === mode));
}
