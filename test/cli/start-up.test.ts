import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { BIN, environment, run, tempFolder } from '../support/command.js';
import { atKeyboard, atTurn } from '../support/keyboard.js';

const identities = (files) => files.map((file) => statSync(file).ino);
const bytesOf = (files) => files.reduce((total, file) => total + statSync(file).size, 0);

describe('compiled code', () => {
  function firstRun() {
    const TMPDIR = tempFolder();
    const env = { TMPDIR, TEMP: TMPDIR };
    const play = () => run(['monster-run', '--seed', '7'], { input: 'roll\n', env });
    const first = play();
    expect(first).toEqual({ status: 0, stdout: expect.stringContaining('seed 7'), stderr: '' });
    const cache = join(TMPDIR, readdirSync(TMPDIR)[0]);
    return { env, play, first, cache, files: readdirSync(cache).map((name) => join(cache, name)) };
  }

  test('is kept once, and the game is the same when it is damaged or cannot be kept', () => {
    const { play, first, cache, files } = firstRun();
    const kept = identities(files);
    expect(kept.length).toBeGreaterThan(2);
    expect([play(), identities(files)]).toEqual([first, kept]);

    for (const file of files) truncateSync(file, 100);
    expect(play()).toEqual(first);
    expect(files.filter((file) => statSync(file).size === 100)).toEqual([]);

    rmSync(cache, { recursive: true });
    writeFileSync(cache, '');
    expect(play()).toEqual(first);
  });

  test('grows with what is played at a keyboard, apart from what a script reads', async () => {
    const { env, cache, files: piped } = firstRun();
    const before = identities(piped);
    async function keptAfter(keys, turn) {
      const game = atKeyboard(['dungeon', '--seed', '7', '--no-animation'], { env });
      await game.until(atTurn(0));
      await game.press(keys, atTurn(turn));
      game.type('\x03');
      await game.exited;
      const files = readdirSync(cache).flatMap((name) =>
        name.includes('.screen.') ? join(cache, name) : [],
      );
      const ofDungeon = files.filter((file) => basename(file).startsWith('dungeon.'));
      return { bytes: bytesOf(files), ofDungeon: identities(ofDungeon) };
    }
    const looked = await keptAfter('', 0);
    const walked = await keptAfter('dd', 2);
    expect(walked.bytes).toBeGreaterThan(looked.bytes);
    // Code that was kept under play's own V8 flag would be refused, and written again each time.
    expect(walked.ofDungeon).not.toEqual([]);
    expect((await keptAfter('dd', 2)).ofDungeon).toEqual(walked.ofDungeon);
    expect(identities(piped)).toEqual(before);
  });

  test('is not kept by piped play, unless that is asked for', () => {
    const TMPDIR = tempFolder();
    const { status } = run(['monster-run'], { env: { TMPDIR, TEMP: TMPDIR, MONSTER_QUEST_KEEP_CODE: '' } });
    expect([status, readdirSync(TMPDIR)]).toEqual([0, []]);
  });

  (process.platform === 'win32' ? test.skip : test)('is left alone where others could write', () => {
    const { play, first, cache, files } = firstRun();
    chmodSync(cache, 0o777);
    for (const file of files) truncateSync(file, 100);
    expect(play()).toEqual(first);
    expect(files.map((file) => statSync(file).size)).toEqual(files.map(() => 100));
  });
});

test('the file that measures wide text is found when it is needed', () => {
  const home = tempFolder();
  run(['monster-run', '--name', '勇者', '--save', 'a'], { home });
  expect(run(['saves'], { home }).stdout).toMatch(/ Name {2}\S.*\n.* 勇者 {2}/);
});

test('a plain game reads less than a third of the package to start', () => {
  const meter = join(tempFolder(), 'meter.cjs');
  writeFileSync(
    meter,
    "process.on('exit', () => console.error(JSON.stringify(Object.keys(require.cache))));",
  );
  const { stderr } = spawnSync(process.execPath, ['-r', meter, BIN, 'hero-quest'], { env: environment() });
  const all = readdirSync('dist').flatMap((name) => (name.endsWith('.js') ? join('dist', name) : []));
  expect(bytesOf(JSON.parse(stderr))).toBeLessThan(bytesOf(all) / 3);
});
