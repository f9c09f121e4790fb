import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

describe.each([
  ['8c2e335', 120, 'de63ba41a760ca620b105104cbee1982d911d0e30bd39bd59768e4e153f2d02d'],
  ['deep', 30, 'bdff311811b72038f91366751e9e3c5af55586f5846b19faba945ce719c6b8d8'],
  ['packs', 15, '6afe91eeb03a202d4b47ec2110db2ac3a40101c52c3c3ab98b2941d224d0b78d'],
])('the games pinned in %s.json', (name, count, digest) => {
  const file = `test/fixtures/pinned/${name}.json`;

  test('are as they were recorded', () => {
    expect(createHash('sha256').update(readFileSync(file)).digest('hex')).toBe(digest);
  });

  test.each(['monster-run', 'hero-quest', 'dungeon'])('give the same Frames in %s', (mode) => {
    const command = [...process.execArgv, 'test/support/check-pinned.js', file, mode];
    const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
    expect({ stdout, stderr }).toEqual({ stdout: `${count} games are the same.\n`, stderr: '' });
  });
});
