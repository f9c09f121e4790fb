import { spawnSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse } from 'yaml';
import { Server } from '../../src/cli/commands/serve.js';
import { PACK_FORMATS } from '../../src/games/index.js';
import { PackFile } from '../../src/storage/packs/pack-file.js';
import { packIndex } from '../../src/storage/packs/shipped-packs.js';
import { widthOf } from '../../src/text/width.js';
import { call, environment, jsonLines, run, tempFolder } from '../support/command.js';

const FOLDER = 'examples/packs';
const IDS = readdirSync(FOLDER).flatMap((name) => name.match(/^.+(?=\.yaml$)/) ?? []);
const pathOf = (id) => resolve(FOLDER, `${id}.yaml`);
const dataOf = (id) => parse(readFileSync(pathOf(id), 'utf8'));
/** They were released without the key, and a released pack never changes. */
const CLASSIC = ['drowned-bell', 'midnight-museum', 'the-hive'];

const firstFrame = (args, options) => jsonLines(run([...args, '--seed', '7', '--json'], options).stdout)[0];

test.each(IDS)('%s loads with no warning, names its rules, and has a name and a summary', (id) => {
  const { problems, warnings } = new PackFile(pathOf(id), PACK_FORMATS, {});
  const { rules, name, summary } = dataOf(id);
  expect([problems, warnings]).toEqual([[], []]);
  expect(id).toMatch(/^[a-z]+(-[a-z]+)*$/);
  expect(rules).toEqual(CLASSIC.includes(id) ? undefined : expect.stringMatching(/^(classic|deep)$/));
  expect([name, summary]).toEqual([expect.stringMatching(/\w/), expect.stringMatching(/^[^A-Z].*[^.]$/)]);
});

test('no two shipped packs have the same name', () => {
  expect(new Set(IDS.map((id) => dataOf(id).name)).size).toBe(IDS.length);
});

describe('packs', () => {
  test('--json gives every file in the folder', () => {
    const [{ format, packs }] = jsonLines(call(['packs', '--json']).stdout);
    const expected = IDS.map((id) => {
      const { game: mode, rules = 'classic', name, summary } = dataOf(id);
      return { id, mode, rules, name, summary, path: pathOf(id) };
    });
    expect([format, packs.length]).toEqual([1, IDS.length]);
    expect(packs).toEqual(expect.arrayContaining(expected));
  });

  test('lists them within 80 columns', () => {
    const { stdout } = run(['packs']);
    for (const id of IDS) expect(stdout).toContain(`${id}: ${dataOf(id).name}\n`);
    expect(stdout.split('\n').filter((line) => widthOf(line) > 80)).toEqual([]);
  });

  test("has the build's index of them, which agrees with their files", () => {
    const built = JSON.parse(readFileSync('dist/packs.json', 'utf8'));
    expect(Object.keys(built)).toHaveLength(IDS.length);
    expect(built).toEqual(packIndex());
  });

  test('follows a file that is added, changed, broken or removed after the build', () => {
    const copy = tempFolder();
    for (const part of ['bin', 'dist', 'package.json', FOLDER])
      cpSync(part, join(copy, part), { recursive: true });
    const at = (id) => join(copy, FOLDER, `${id}.yaml`);
    writeFileSync(at('late'), 'game: dungeon\nrules: deep\nname: Late\nsummary: just added\n');
    writeFileSync(at('the-hive'), readFileSync(at('the-hive'), 'utf8').replace('The Hive', 'The Nest'));
    writeFileSync(at('drowned-bell'), 'game: chess');
    rmSync(at('midnight-museum'));
    const args = [join(copy, 'bin/monster-quest.js'), 'packs', '--json'];
    const { stdout, stderr } = spawnSync(process.execPath, args, { env: environment(), encoding: 'utf8' });
    const { packs } = JSON.parse(stdout);
    const named = (wanted) => packs.find(({ id }) => id === wanted)?.name;
    expect(['late', ...CLASSIC].map(named)).toEqual(['Late', undefined, undefined, 'The Nest']);
    expect(stderr).toMatch(/drowned-bell\.yaml, line 1: game/);
  });
});

describe('--pack ID', () => {
  test.each([
    ['dungeon', '--seed', '7', '--json', '--pack'],
    ['simulate', 'dungeon', '--games', '2', '--seed', '7', '--json', '--pack'],
    ['arena', 'dungeon', 'best', 'random', '--games', '2', '--seed', '7', '--json', '--pack'],
    ['scores', '--pack'],
    ['schema', 'frame/dungeon', '--pack'],
    ['check', '--games', '1', '--json'],
  ])('is the same as its path to %s', (...args) => {
    const [byId, byPath] = ['the-hive', pathOf('the-hive')].map((pack) => call([...args, pack]));
    const withoutTimes = (text) => text.replace(/"\w*(?:[tT]ime|Ms|[sS]econds)\w*":[\d.]+/g, '');
    expect([byId.status, withoutTimes(byId.stdout)]).toEqual([0, withoutTimes(byPath.stdout)]);
  });

  test.each(IDS)('starts %s under its own rules, as serve does', async (id) => {
    const { game, rules } = dataOf(id);
    const [played] = jsonLines(call([game, '--pack', id, '--seed', '7', '--json']).stdout);
    const [builtIn] = jsonLines(call([game, '--rules', rules ?? 'classic', '--seed', '7', '--json']).stdout);
    const [served] = jsonLines(
      await new Server().answer(JSON.stringify({ start: game, options: { pack: id, seed: '7' } })),
    );
    expect(served.view).toEqual(played.view);
    expect(played).not.toEqual(builtIn);
  });

  test('gives way to a file of that name, but not to a folder', () => {
    const cwd = tempFolder();
    mkdirSync(join(cwd, 'the-hive'));
    copyFileSync(pathOf('midnight-museum'), join(cwd, 'drowned-bell'));
    expect(firstFrame(['dungeon', '--pack', 'The-Hive'], { cwd }).mode).toBe('dungeon');
    expect(firstFrame(['dungeon', '--pack', 'the-hive'], { cwd }).mode).toBe('dungeon');
    expect(firstFrame(['monster-run', '--pack', 'drowned-bell'], { cwd }).mode).toBe('monster-run');
  });

  test.each([
    [['dungeon', '--pack', 'the-hiev'], /is not a file or a shipped pack. Did you mean the-hive\?/],
    [['dungeon', '--pack', 'the-hive.yaml'], /Did you mean the-hive\?/],
    [['check', 'zzzzzzzz'], /Run monster-quest packs/],
    [['dungeon', '--pack', 'packs/the-hive'], /Can't read the pack packs\/the-hive/],
    [
      ['monster-run', '--pack', 'the-hive'],
      /^The Hive is a pack for dungeon, so it can't be used with monster-run/,
    ],
    [['dungeon', '--rules', 'deep', '--pack', 'the-hive'], /^The Hive is a pack for the classic rules/],
  ])('is refused in %j', (args, message) => {
    expect(call(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });

  test('is all that serve takes for text: it opens no path', async () => {
    const request = JSON.stringify({ start: 'dungeon', options: { pack: pathOf('the-hive') } });
    expect(JSON.parse(await new Server().answer(request)).error).toMatchObject({
      code: 'bad-start',
      message: expect.stringContaining('is not a shipped pack'),
    });
  });
});
