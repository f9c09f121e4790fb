import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shellWord } from '../../src/ui/shell.js';
import { call, jsonLines, tempFolder } from '../support/command.js';
import { rulesetOf, seeds } from '../support/playing.js';
import { playUntil } from '../support/scripts.js';

const isOver = ({ status }) => status !== 'playing';

function recorded(mode, seed, flags = [], bot = 'best') {
  const home = tempFolder();
  const file = join(tempFolder(), 'game.replay');
  const { script, frame } = playUntil(mode, seed, isOver, bot);
  const args = [mode, '--seed', seed, ...flags];
  const { stdout } = call([...args, '--record', file], { input: script, home });
  return { home, file, script, frame, args, transcript: stdout };
}

describe.each(['monster-run', 'dungeon', 'hero-quest'])('a replay of %s', (mode) => {
  let game;
  beforeAll(() => {
    game = recorded(mode, "it's mine", ['--name', 'Zoë']);
  });

  test('prints the transcript and the JSON that the game did', () => {
    expect(call(['replay', game.file]).stdout).toBe(game.transcript);
    expect(jsonLines(call(['replay', game.file, '--json']).stdout)).toEqual(
      jsonLines(call([...game.args, '--json'], { input: game.script }).stdout),
    );
  });

  test('prints its script, under the command that runs it', () => {
    const command = `# monster-quest ${mode} --seed 'it'\\''s mine' --name 'Zoë'`;
    expect(call(['replay', game.file, '--script']).stdout).toBe(`${command}\n${game.script}`);
  });

  test('verifies, and has a review', () => {
    expect(call(['replay', game.file, '--verify'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Verified'),
    });
    const [{ review }] = jsonLines(call(['replay', game.file, '--review', '--json']).stdout);
    expect(review.decisionCost).toBeGreaterThanOrEqual(0);
    expect(call(['replay', game.file, '--review']).stdout).toContain(review.summary[0]);
  });
});

test.each(['plain', 'two words', "it's", '$HOME `id`', 'a\nb\x1b', '勇者', 'a\t1', "-%s\\'\u200f", 'a\n\n'])(
  'a shell reads %j back exactly',
  (text) => {
    expect(shellWord(text)).not.toMatch(/\p{Cc}/u);
    for (const shell of ['sh', 'bash'])
      expect(spawnSync(shell, ['-c', `printf %s ${shellWord(text)}`], { encoding: 'utf8' }).stdout).toBe(
        text,
      );
  },
);

test('retry starts a marked game from a safe moment of a loss, and leaves its replay alone', () => {
  const safeMoment = (frame) => rulesetOf('dungeon').advisor.safeMoment(frame);
  const play = (seed, until) => playUntil('dungeon', seed, until, 'random');
  const seed = seeds(100).find(
    (each) => play(each, ({ status }) => status === 'lost') && play(each, safeMoment),
  );
  const { file, home } = recorded('dungeon', seed, [], 'random');
  const before = readFileSync(file);
  const again = join(tempFolder(), 'again.replay');
  const [frame] = jsonLines(call(['retry', file, '--json', '--record', again], { home }).stdout);
  expect(safeMoment(frame)).toBeDefined();
  expect(readFileSync(file)).toEqual(before);
  expect(call(['replay', again, '--verify']).stdout).toContain(`over ${frame.turn} turns`);
  expect(call(['retry', again])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not a lost game'),
  });
});

test('saves lists the slots, and deletes one', () => {
  const home = tempFolder();
  expect(call(['saves'], { home }).stdout).toBe('No saved games.\n');
  call(['dungeon', '--seed', '7', '--save', 'My Game', '--name', 'Ada'], { home, input: 'd\n' });
  expect(call(['saves'], { home }).stdout).toMatch(/My Game +dungeon +Ada +1 +0 +unfinished/);
  expect(call(['dungeon', '--save', 'my game'], { home }).status).toBe(2);
  expect(call(['saves', '--delete', 'My Game'], { home }).status).toBe(0);
  expect(jsonLines(call(['saves', '--json'], { home }).stdout)).toEqual([{ format: 1, saves: [] }]);
});

test('scores keeps marked games off the main table', () => {
  const home = tempFolder();
  const { script, frame } = playUntil('monster-run', '7', isOver);
  const play = (name, flags, input) =>
    call(['monster-run', '--seed', '7', '--name', name, '--save', 's', ...flags], { home, input });
  play('Ada', [], script);
  play('Bo', [], `hint\n${script}`);
  play('Cy', ['--test'], script);
  const [{ scores }] = jsonLines(call(['scores', 'monster-run', '--json'], { home }).stdout);
  expect(scores).toMatchObject([
    { rank: 1, name: 'Ada', score: frame.view.score, result: 'won', turns: frame.turn, seed: '7', marks: [] },
    { rank: 1, name: 'Bo', marks: ['hints', 'repeat'] },
    { rank: 2, name: 'Cy', marks: ['test', 'repeat'] },
  ]);
  expect(call(['scores'], { home }).stdout).toMatch(
    /Monster Run\n.*\n1 +Ada.*\n\nMonster Run, practice\n.*\n1 +Bo/,
  );
});
