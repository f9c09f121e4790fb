import { existsSync, mkdirSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { jest } from '@jest/globals';
import { CachedFolder } from '../../src/storage/disk/cached-folder.js';
import { RecordFolder } from '../../src/storage/record-folder.js';
import { tempFolder } from '../support/command.js';
import { textOf } from './support.js';

const FILES = 60;

afterEach(() => jest.restoreAllMocks());

/** Lets every file seem a minute older than it is, once the disk's coarse clock has moved on from them. */
function letFilesSettle() {
  const probe = join(tempFolder(), 'probe');
  const diskTime = () => {
    writeFileSync(probe, 'x');
    return statSync(probe).ctimeMs;
  };
  const start = diskTime();
  while (diskTime() === start);
  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
}

function newFolder() {
  const root = tempFolder();
  const [folder, cache] = [join(root, 'numbers'), join(root, 'cache', 'numbers')];
  const pathOf = (name) => join(folder, `${name}.json`);
  mkdirSync(folder);
  for (let index = 0; index < FILES; index++) writeFileSync(pathOf(index), '1');
  const read = (options) => {
    const opened = [];
    const readFile = (path) => opened.push(basename(path)) && JSON.parse(textOf(path));
    const { files, problems } = new CachedFolder(folder, '.json', cache, readFile).read(options);
    return { total: files.reduce((sum, { value }) => sum + value, 0), opened, problems };
  };
  return { cache, pathOf, read };
}

test('only the files that were added, edited or damaged are read again, and deleted ones are gone', () => {
  const { pathOf, read } = newFolder();
  letFilesSettle();
  expect(read().opened).toHaveLength(FILES);
  expect(read()).toEqual({ total: FILES, opened: [], problems: [] });
  writeFileSync(pathOf('added'), '100');
  writeFileSync(pathOf(0), '2');
  writeFileSync(pathOf(1), '{');
  rmSync(pathOf(2));
  expect(read()).toEqual({
    total: FILES + 100 + 1 - 1 - 1,
    opened: ['0.json', '1.json', 'added.json'],
    problems: [expect.stringContaining('JSON')],
  });
});

test('a reading that trusts the cache sees files come and go, and hides no damage from a later one', () => {
  const { pathOf, read } = newFolder();
  letFilesSettle();
  read();
  writeFileSync(pathOf(0), '{');
  rmSync(pathOf(1));
  // Enough for the cache to be written again.
  for (let index = 0; index < FILES; index++) writeFileSync(pathOf(`added-${index}`), '1');
  const trusting = { trustsCache: true };
  expect(read(trusting).opened).toHaveLength(FILES);
  expect(read(trusting)).toEqual({ total: 2 * FILES - 1, opened: [], problems: [] });
  expect(read()).toEqual({ total: 2 * FILES - 2, opened: ['0.json'], problems: [expect.any(String)] });
});

test('a cached record that is written again is read again', () => {
  const root = tempFolder();
  const cache = join(root, 'cache');
  const folder = new RecordFolder(join(root, 'records'), cache);
  const blank = { mode: 'dungeon', rules: 'classic', feats: [], difficultyBeaten: 0, bestiary: [] };
  const write = (index, turns) =>
    folder.write({ ...blank, gameId: `20260101-000000-${1e7 + index}`, date: new Date().toJSON(), turns });
  const totalTurns = () => folder.read().records.reduce((sum, { turns }) => sum + turns, 0);
  for (let index = 0; index < FILES; index++) write(index, 1);
  letFilesSettle();
  expect([totalTurns(), existsSync(cache)]).toEqual([FILES, true]);
  write(0, 101);
  expect(totalTurns()).toBe(FILES + 100);
});

test.each([
  ['deleted', rmSync],
  ['cut', (cache) => truncateSync(cache, 200)],
  ['edited', (cache) => writeFileSync(cache, textOf(cache).replace(':1}', ':9}'))],
])('a cache that is %s is made again', (_, harm) => {
  const { cache, read } = newFolder();
  letFilesSettle();
  read();
  harm(cache);
  expect([read().total, read()]).toEqual([FILES, { total: FILES, opened: [], problems: [] }]);
});

test("a cache that can't be written costs only time", () => {
  const { cache, read } = newFolder();
  letFilesSettle();
  mkdirSync(cache, { recursive: true });
  expect([read(), read()]).toMatchObject(Array(2).fill({ total: FILES, problems: [] }));
});

test('a file that has only just changed is not cached', () => {
  jest.spyOn(Date, 'now').mockReturnValue(Date.now());
  const { read } = newFolder();
  read();
  expect(read().opened).toHaveLength(FILES);
});
