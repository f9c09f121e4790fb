import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { parse } from 'yaml';
import { InputError } from '../../engine/errors.js';
import { SHELF } from '../../games/packs.js';
import { findGame } from '../find-game.js';
import { shippedPath } from './shipped.js';

/** The text for a new `file`. JSON has no comments, so a file of that kind gets only the data. */
export async function starterPack(mode: string, file: string, rules?: string): Promise<string> {
  const game = await findGame(mode, rules);
  if (!SHELF.formatOf(game.id, game.rules)) throw new InputError(`${game.title} takes no pack.`);
  const yaml = readFileSync(shippedPath('starters', `${game.id}-${game.rules}.yaml`), 'utf8');
  return extname(file).toLowerCase() === '.json' ? `${JSON.stringify(parse(yaml), null, 2)}\n` : yaml;
}
