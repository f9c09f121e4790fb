import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, environment, tempFolder } from '../support/command.js';

test('compiled code is kept once, and the game is the same when it is damaged or cannot be kept', () => {
  const copy = tempFolder();
  const cache = join(copy, 'dist/.cache');
  for (const folder of ['bin', 'dist'])
    cpSync(folder, join(copy, folder), { recursive: true, filter: (path) => !path.includes('.cache') });
  const play = () => {
    const command = [join(copy, 'bin/monster-quest.js'), 'monster-run', '--seed', '7'];
    const options = { input: 'roll\n', env: environment(), encoding: 'utf8' };
    const { status, stdout, stderr } = spawnSync(process.execPath, command, options);
    return { status, stdout, stderr };
  };
  const first = play();
  expect(first).toEqual({ status: 0, stdout: expect.stringContaining('seed 7'), stderr: '' });
  const files = readdirSync(cache, { recursive: true })
    .filter((name) => name.endsWith('.v8'))
    .map((name) => join(cache, name));
  const identities = () => files.map((file) => statSync(file).ino);
  const kept = identities();
  expect(kept.length).toBeGreaterThan(2);

  expect([play(), identities()]).toEqual([first, kept]);

  for (const file of files) writeFileSync(file, readFileSync(file).subarray(0, 100));
  expect(play()).toEqual(first);
  expect(files.filter((file) => statSync(file).size === 100)).toEqual([]);

  rmSync(cache, { recursive: true });
  writeFileSync(cache, '');
  expect(play()).toEqual(first);
});

test('a plain game reads less than a third of the package to start', () => {
  const meter = join(tempFolder(), 'meter.cjs');
  writeFileSync(
    meter,
    "process.on('exit', () => console.error(JSON.stringify(Object.keys(require.cache))));",
  );
  const { stderr } = spawnSync(process.execPath, ['-r', meter, BIN, 'hero-quest'], { env: environment() });
  const bytesOf = (files) => files.reduce((total, file) => total + statSync(file).size, 0);
  const all = readdirSync('dist').flatMap((name) => (name.endsWith('.js') ? join('dist', name) : []));
  expect(bytesOf(JSON.parse(stderr))).toBeLessThan(bytesOf(all) / 3);
});
