import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { shippedPacks } from '../src/storage/packs/shipped-packs.js';

describe.each([
  ['8c2e335', 120, 'de63ba41a760ca620b105104cbee1982d911d0e30bd39bd59768e4e153f2d02d'],
  ['deep', 30, 'bdff311811b72038f91366751e9e3c5af55586f5846b19faba945ce719c6b8d8'],
  ['packs', 15, '6afe91eeb03a202d4b47ec2110db2ac3a40101c52c3c3ab98b2941d224d0b78d'],
  ['adventures', 36, 'd6282b9fb764f4ac9e0542346849d6b52c9982d67137fc73290d23018ae8618a'],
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

// Scores and records know a pack by this digest, so even a change of wording would lose players their wins.
test('each released pack still has the same content', () => {
  expect(Object.fromEntries(shippedPacks().map(({ id, pack }) => [id, pack.id]))).toMatchObject({
    'bad-moon': '9dc8a5ee',
    'closing-time': '7e190a46',
    'drowned-bell': 'b4f89d88',
    'four-aunts': '02ddeb20',
    'hard-cash': '117dfcdf',
    'lights-out': '4599be27',
    'long-moor': 'a0fba528',
    'midnight-museum': '4eeb6d7d',
    'old-mill-pond': 'a0697077',
    'one-more-go': 'c31eefff',
    'sleeping-dogs': 'f64f2f43',
    'the-hive': '4702b317',
    'the-quintet': '152ac47c',
    'the-undermarket': '8e40e0c9',
  });
});
