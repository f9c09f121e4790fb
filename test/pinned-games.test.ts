import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

const FILE = 'test/fixtures/pinned/8c2e335.json';

test('the pinned games are as they were recorded', () => {
  expect(createHash('sha256').update(readFileSync(FILE)).digest('hex')).toBe(
    'de63ba41a760ca620b105104cbee1982d911d0e30bd39bd59768e4e153f2d02d',
  );
});

test.each(['monster-run', 'hero-quest', 'dungeon'])(
  '%s gives the Frames that it gave when released',
  (mode) => {
    const { stdout, stderr } = spawnSync(process.execPath, ['test/support/check-pinned.js', FILE, mode], {
      encoding: 'utf8',
    });
    expect({ stdout, stderr }).toEqual({ stdout: '120 games are the same.\n', stderr: '' });
  },
);
