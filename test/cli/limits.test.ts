import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, tempFolder } from '../support/command.js';

const home = tempFolder();
const hugeReplay = join(home, 'huge.jsonl');

beforeAll(() => {
  mkdirSync(join(home, 'saves'));
  for (const path of [hugeReplay, join(home, 'saves', 'huge.json')]) {
    writeFileSync(path, '{');
    // Twice the memory allowed, in a sparse file that takes no room.
    truncateSync(path, 64 * 1024 * 1024);
  }
});

test.each([
  ['a line', ['dungeon'], /4,?096/, 'x'.repeat(1_000_000)],
  ['a name', ['dungeon', '--name', 'x'.repeat(100_000)], /40 characters/],
  ['a seed', ['dungeon', '--seed', 'x'.repeat(100_000)], /200 characters/],
  ['a slot', ['dungeon', '--save', 'x'.repeat(100_000)], /60 characters/],
  ['a board', ['monster-run', '--board', `S${'1'.repeat(100_000)}F`], /1,?000/],
  ['a save', ['resume', 'huge'], /larger than the limit/],
  ['a replay', ['replay', hugeReplay], /larger than the limit/],
  ['--games', ['simulate', 'dungeon', '--games', '9'.repeat(30)], /10,000,000/],
])('%s past its limit is refused in a short sentence, within 32 MB of heap', (_, args, limit, input = '') => {
  const { status, stderr } = run(args, { home, input, env: { NODE_OPTIONS: '--max-old-space-size=32' } });
  expect(status).toBe(2);
  expect(stderr).toMatch(limit);
  expect(stderr.length).toBeLessThan(300);
});
