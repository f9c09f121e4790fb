import type { OfferedPack } from '../../app/title/context.js';
import type { Purpose } from '../../content/pack-formats.js';
import { InputError } from '../../engine/errors.js';
import { rulesNamed } from '../../engine/variant.js';
import { PACK_FORMATS } from '../../games/index.js';
import { PackFile } from './pack-file.js';
import { packPath, pathOfId } from './shipped-files.js';

type Warn = (message: string) => void;

/** Takes a path or an id. Throws an InputError unless it is of a pack with no mistakes, fit for its `purpose`. */
export function openPack(typed: string, purpose: Purpose = {}, warn?: Warn): OfferedPack {
  const { mode } = purpose;
  if (mode !== undefined && !PACK_FORMATS.modes.includes(mode))
    throw new InputError(`${mode} takes no pack. Leave out --pack.`);
  return packPath(typed) === typed ? readPack(typed, purpose, warn) : openShippedPack(typed, purpose);
}

/** Whoever gives an id has not seen the file, so a pack that doesn't fit is refused without a line number. */
export function openShippedPack(id: string, { mode, rules }: Purpose): OfferedPack {
  const pack = readPack(pathOfId(id));
  const { game, name } = pack;
  if (mode !== undefined && mode !== game.id)
    throw new InputError(`${name} is a pack for ${game.id}, so it can't be used with ${mode}.`);
  if (rules !== undefined && rulesNamed(rules) !== game.rules)
    throw new InputError(`${name} is a pack for the ${game.rules} rules. Leave out --rules to use them.`);
  return pack;
}

export function readPack(path: string, purpose: Purpose = {}, warn?: Warn): OfferedPack {
  const file = new PackFile(path, PACK_FORMATS, purpose);
  const { format, text, name = 'Your pack', summary } = file.valid();
  // The other warnings can wait for `check`, but this one means that the game is not what was written.
  for (const { code, line, message } of file.warnings)
    if (code === 'cut-text') warn?.(`${path}, line ${line}: ${message}`);
  const game = format.game.withPack(text);
  return { game, name, summary: summary ?? `a pack for the ${game.rules} rules` };
}
