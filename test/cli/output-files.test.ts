import { spawnSync } from 'node:child_process';
import { closeSync, linkSync, openSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OutputFile } from '../../src/storage/output-file.js';
import { contentsOf, failure, filesIn, textOf } from '../storage/support.js';
import { BIN, call, environment, run, tempFolder } from '../support/command.js';

const ARENA = ['arena', 'monster-run', '--games', '2', '--seed', 'term', 'random'];
const HEADER = 'bot,game,seed,status,score,turns,decision_cost,forfeit';

describe('a command refuses before any game to replace', () => {
  const folder = tempFolder();
  const at = (name) => join(folder, name);
  beforeAll(() => {
    call(['monster-run', '--seed', '7', '--bot', 'best', '--record', at('friend.jsonl')]);
    call(['hero-quest', '--seed', '1', '--bot', 'random', '--record', at('lost.jsonl')]);
    symlinkSync(at('friend.jsonl'), at('soft.jsonl'));
    linkSync(at('friend.jsonl'), at('hard.jsonl'));
    writeFileSync(at('essay.txt'), 'My essay');
    writeFileSync(at('random-worst.jsonl'), 'My notes');
    writeFileSync(at('marks.csv'), `${HEADER}\n`);
    writeFileSync(at('graded.csv'), `${HEADER},comment\n`);
  });
  const rival = ['monster-run', '--rival', at('friend.jsonl'), '--record'];

  test.each([
    ['an essay', [...ARENA, '--csv', at('essay.txt')], "not an arena's CSV"],
    ['a replay by a CSV', [...ARENA, '--csv', at('friend.jsonl')], "not an arena's CSV"],
    ['a CSV with an added column', [...ARENA, '--csv', at('graded.csv')], "not an arena's CSV"],
    [
      'a file that a bot reads',
      [...ARENA, `exec:cat "${at('marks.csv')}"`, '--csv', at('marks.csv')],
      'also reads',
    ],
    ['a file among the replays', [...ARENA, '--replays', folder], 'not a readable replay'],
    [
      "an essay by a bot's replay",
      ['monster-run', '--bot', 'best', '--record', at('essay.txt')],
      'not a readable',
    ],
    ["a rival's replay", [...rival, at('friend.jsonl')], 'also reads'],
    ['that by another spelling', [...rival, `${folder}/./friend.jsonl`], 'also reads'],
    ['that through a link', [...rival, at('soft.jsonl')], 'also reads'],
    ['that through a hard link', [...rival, at('hard.jsonl')], 'also reads'],
    ['a retried replay', ['retry', at('lost.jsonl'), '--record', at('lost.jsonl')], 'also reads'],
    ['anything by a starter', ['new', 'pack', 'dungeon', at('essay.txt')], 'already exists'],
  ])('%s', (_, args, cause) => {
    const before = contentsOf(folder);
    const result = (args[0] === 'arena' ? run : call)(args);
    expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
    expect(contentsOf(folder)).toEqual(before);
  });

  test('its standard input', () => {
    const input = openSync(at('friend.jsonl'), 'r');
    const options = { env: environment(), stdio: [input, 'pipe', 'pipe'], encoding: 'utf8' };
    const result = spawnSync(process.execPath, [BIN, 'dungeon', '--record', at('soft.jsonl')], options);
    closeSync(input);
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('also reads') });
  });
});

test('an arena reruns onto its own files, and keeps the replays that it replaces', () => {
  const cwd = tempFolder();
  const rank = (seed) =>
    run([...ARENA, '--seed', seed, '--csv', 'marks.csv', '--replays', '.'], { cwd }).status;
  expect(rank('spring')).toBe(0);
  const best = textOf(join(cwd, 'random-best.jsonl'));
  expect(rank('summer')).toBe(0);
  expect(textOf(join(cwd, 'marks.csv'))).toMatch(/^bot.*\nrandom,1,summer-1.*\nrandom,2,summer-2.*\n$/);
  expect(contentsOf(cwd)).toContainEqual([expect.stringMatching(/^random-best\.jsonl\.\w{8}\.bak$/), best]);
});

test('a CSV can go to a pipe, but not to the file that takes the report', () => {
  if (process.platform === 'win32') return;
  const options = { cwd: tempFolder(), env: environment(), encoding: 'utf8' };
  const command = [process.execPath, BIN, ...ARENA, '--csv', '/dev/stdout'];
  const sentTo = (place) => spawnSync('sh', ['-c', `"$@" ${place}`, 'sh', ...command], options);
  expect(sentTo('| cat').stdout).toContain(`${HEADER}\nrandom,1,term-1`);
  expect(sentTo('> report')).toMatchObject({ status: 2, stderr: expect.stringContaining('or writes') });
});

test('the old file stays until the new one is whole', () => {
  const folder = tempFolder();
  const path = join(folder, 'marks.csv');
  writeFileSync(path, 'old');
  function* pieces() {
    yield Buffer.from('new');
    throw Object.assign(new Error(), { code: 'ENOSPC' });
  }
  expect(failure(() => new OutputFile(path, { matches: () => true }).write(pieces()))).toMatch(
    /disk is full/,
  );
  expect([filesIn(folder), textOf(path)]).toEqual([['marks.csv'], 'old']);
});

test('a recording that stops says so, with a failing status', () => {
  const cwd = tempFolder();
  writeFileSync(
    join(cwd, 'large.mjs'),
    `import { defineGame, Game } from 'monster-quest/kit';
    class Large extends Game {
      actions() { return [{ id: 'go', label: 'Go', take: () => { this.state.n++; } }]; }
      draw() { return ['x']; }
      score() { return this.state.n; }
      ending() { return this.state.n >= 4 ? { status: 'won', cause: 'done' } : undefined; }
      view() { return { grid: Array(this.state.n < 3 ? 10 : 40000).fill(1000000) }; }
    }
    export default defineGame({ title: 'Large', goal: 'Count.', game: Large, setUp: () => ({ n: 0 }) });`,
  );
  for (const flags of [[], ['--bot', 'random']]) {
    expect(run(['./large.mjs', '--record', 'a.jsonl', ...flags], { cwd, input: 'go\n'.repeat(4) })).toEqual({
      status: 1,
      stdout: expect.stringContaining('Result: won'),
      stderr: expect.stringMatching(/a\.jsonl stops after 2 turns, because a Frame is over the limit/),
    });
  }
});
