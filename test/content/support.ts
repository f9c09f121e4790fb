import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES, PACK_FORMATS } from '../../src/games/index.js';
import { openPack } from '../../src/storage/packs/open-pack.js';
import { PackFile } from '../../src/storage/packs/pack-file.js';
import { tempFolder } from '../support/command.js';

export const PACKABLE = GAMES.filter(({ id, rules }) => PACK_FORMATS.formatOf(id, rules));

export const EXAMPLES = readdirSync('examples/packs', { recursive: true })
  .filter((name) => name.endsWith('.yaml'))
  .map((name) => join('examples/packs', name));

export const ZOMBIES = `game: monster-run
board: S.z.c1F
monsters:
  zombie: { name: Zombie, symbol: z, power: 3 }
`;

export const CELL = `game: dungeon
map: |          # any size from 5 × 3 to 20 × 10; @ is the start, and S stands on the right wall
  @.BBB.
  ..BBO.
  .....S
`;

export const RICH = `game: hero-quest
hero: { gold: 500 }
foes:
  giant: { health: 60 }
`;

const folder = tempFolder();
let files = 0;

export function fileOf(content) {
  const path = join(folder, `${++files}.yaml`);
  writeFileSync(path, content);
  return path;
}

export const rulesetWith = (content, { rules, ...options } = {}) =>
  openPack(fileOf(content), { rules }).game.configure(options);

/** As "line: message". */
export const problemsIn = (content, purpose = {}) =>
  new PackFile(fileOf(content), PACK_FORMATS, purpose).problems.map(
    ({ line, message }) => `${line}: ${message}`,
  );

/** As "line code: message". The pack must have no mistakes. */
export function warningsIn(content, purpose = {}) {
  const { problems, warnings } = new PackFile(fileOf(content), PACK_FORMATS, purpose);
  expect(problems).toEqual([]);
  return warnings.map(({ line, code, message }) => `${line} ${code}: ${message}`);
}
