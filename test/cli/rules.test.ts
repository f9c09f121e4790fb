import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, jsonLines, tempFolder } from '../support/command.js';

const firstFrame = (args, options) => jsonLines(call([...args, '--json'], options).stdout)[0];

test('the classic rules are the default, and the name of the deep ones may be in any case', () => {
  const game = ['monster-run', '--seed', '7'];
  expect(firstFrame([...game, '--rules', 'classic'])).toEqual(firstFrame(game));
  expect(firstFrame([...game, '--rules', ' Deep']).phase).toBe('move');
});

test.each([
  [['monster-run', '--rules', 'hard'], 'There are no rules called "hard". Choose classic or deep.'],
  [['dungeon', '--difficulty', '2'], 'Dungeon has no option "difficulty" under the classic rules.'],
  [
    ['simulate', 'monster-run', '--rules', 'deep', '--difficulty', '2'],
    'no option "difficulty" under the deep rules',
  ],
])('%j is refused', (args, message) => {
  expect(call(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test('files name their rules, and are all format 2, though a classic snapshot is format 1', () => {
  const home = tempFolder();
  const read = (...path) => JSON.parse(readFileSync(join(home, ...path), 'utf8').split('\n')[0]);
  for (const rules of ['classic', 'deep']) {
    const args = ['monster-run', '--rules', rules, '--seed', '7', '--board', 'SF', '--save', rules];
    call([...args, '--record', join(home, rules)], { home, input: 'roll\nhigh\n' });
  }
  const formats = (rules) => [
    read(rules).format,
    read('saves', `${rules}.json`).format,
    read('saves', `${rules}.json`).snapshot.format,
  ];
  expect([formats('classic'), formats('deep')]).toEqual([
    [2, 2, 1],
    [2, 2, 2],
  ]);
  expect([read('classic').settings.options, read('deep').settings.options]).toEqual([
    { board: 'SF' },
    { rules: 'deep', board: 'SF' },
  ]);
  expect(
    readdirSync(join(home, 'scores', 'monster-run'))
      .map((name) => read('scores', 'monster-run', name).format)
      .sort(),
  ).toEqual([2, 2]);
  expect(firstFrame(['resume', 'deep'], { home }).outcome.cause).toBe('home by dawn');
  expect(call(['replay', join(home, 'deep'), '--script']).stdout).toContain('--rules deep');
  expect(firstFrame(['scores', 'monster-run'], { home }).scores).toMatchObject([
    { rules: 'classic', difficulty: 1, rank: 1, score: 0 },
    { rules: 'deep', difficulty: 1, rank: 1, score: 3 },
  ]);
  expect(call(['scores'], { home }).stdout).toMatch(/^Monster Run, practice.*^Deep Monster Run, practice/ms);
});
