import { spawnSync } from 'node:child_process';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, environment, run, tempFolder } from '../support/command.js';

const bytesOf = (files) => files.reduce((total, file) => total + statSync(file).size, 0);

test.each([
  ['20.18.3', false],
  ['20.19.0', true],
  ['21.7.3', false],
  ['22.11.0', false],
  ['22.13.0', true],
  ['23.11.0', false],
  ['24.0.0', true],
  ['26.1.0', true],
])('on Node %s, the command and the build run: %s', (version, isSupported) => {
  const disguise = join(tempFolder(), 'version.cjs');
  writeFileSync(disguise, `Object.defineProperty(process.versions, 'node', { value: '${version}' });`);
  const refusal = `Monster Quest needs Node 20 (from 20.19), or 22 (from 22.13), or 24 or later, and this is Node ${version}.\n`;
  for (const args of [[BIN, '--version'], ['scripts/build.js']]) {
    const options = { env: environment(), encoding: 'utf8' };
    const { status, stderr } = spawnSync(process.execPath, ['-r', disguise, ...args], options);
    expect([status, stderr]).toEqual(isSupported ? [0, ''] : [1, refusal]);
  }
});

test('a table measures wide text', () => {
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
