import { cpSync, existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { jsonLines, run, tempFolder } from '../support/command.js';
import { atKeyboard, atTurn, KEYS } from '../support/keyboard.js';
import { gameFile } from './support.js';

const cwd = tempFolder();
const home = tempFolder();
const mark = join(cwd, 'loaded');
const MARKS = `import { writeFileSync } from 'node:fs'; writeFileSync(${JSON.stringify(mark)}, ''); class Count`;

/** Runs the command, and says whether the game's code was loaded. */
function tried(args, options = {}) {
  rmSync(mark, { force: true });
  return { ...run(args, { cwd, home, ...options }), loaded: existsSync(mark) };
}

beforeAll(() => {
  gameFile(['class Count', MARKS], cwd, 'my count.ts');
  const args = ['--seed', '7', 'my count.ts', '--save', 'one', '--record', 'one.jsonl'];
  expect(tried(args, { input: 'roll' })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Total 5'),
  });
});

/** The whole data folder, as it would be on a friend's machine. */
function copied() {
  const copy = tempFolder();
  cpSync(home, copy, { recursive: true, preserveTimestamps: true });
  return copy;
}

test('a save and its replay find their game again from any folder, and hold no path', () => {
  const resumed = tried(['resume', '--json'], { cwd: tempFolder() });
  expect(jsonLines(resumed.stdout)).toMatchObject([{ mode: 'my-count', turn: 1, view: { score: 5 } }]);
  expect(tried(['replay', 'one.jsonl', '--verify'])).toMatchObject({ status: 0, loaded: true });
  for (const file of [join(home, 'saves', 'one.json'), join(cwd, 'one.jsonl')])
    expect(readFileSync(file, 'utf8')).not.toContain('count.ts');
});

test('listing and watching load no code', () => {
  expect(tried(['saves'])).toMatchObject({
    stdout: expect.stringMatching(/one +my-count +Hero +1 +5/),
    loaded: false,
  });
  expect(tried(['replay', 'one.jsonl'], { home: tempFolder() })).toMatchObject({
    stdout: expect.stringContaining('You roll 5.\nTotal 5'),
    loaded: false,
  });
});

test("someone else's files load nothing, even with the whole of their data folder, until the path is typed", () => {
  const options = { home: copied() };
  const refused = { status: 2, stderr: expect.stringContaining('add --game FILE'), loaded: false };
  expect(tried(['resume', 'one'], options)).toMatchObject(refused);
  expect(tried(['replay', 'one.jsonl', '--verify'], options)).toMatchObject(refused);
  expect(tried(['resume', 'one', '--game', gameFile([`'Count'`, `'Other'`])], options)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is the game Other, but this is a game of Count'),
  });

  const own = gameFile();
  expect(tried(['resume', 'one', '--game', own], options).status).toBe(0);
  renameSync(own, `${own}.old`);
  expect(tried(['resume', 'one'], options).stderr).toMatch(/count\.ts, which has gone/);
});

test('an error in play names the file and the line, and a path that is no game says so', () => {
  gameFile(['this.state.left -= 1;', 'this.state.hero.rest();'], cwd, 'broken.ts');
  expect(tried(['./broken.ts'], { input: 'pass' })).toMatchObject({
    status: 2,
    stderr: `broken.ts:13: the action "pass" failed: Cannot read properties of undefined (reading 'rest').\n`,
  });
  expect(tried(['./one.jsonl'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('a replay after replay'),
  });
});

test('on the screen it is played, continued from the title menu, and ranked', async () => {
  const options = { home: tempFolder() };
  const game = atKeyboard([gameFile(), '--seed', '7'], options);
  await game.until(/COUNT.*Turn 0 [\s\S]*Goal: Roll high/);
  await game.press(KEYS.enter, /Total 5[\s\S]*You roll 5/);
  await game.press('q', 'To go on');

  const title = atKeyboard([], options);
  await title.until(/Continue +Count, turn 1/);
  await title.press(KEYS.enter, atTurn(1));
  await title.press('2', atTurn(2));
  await title.press('2', /YOU WON[\s\S]*Score 5/);
  await title.press('q', 'Monster Quest: Count seed 7: won');
  for (const mode of [[], [gameFile()]])
    expect(run(['scores', ...mode], options).stdout).toMatch(/Count\n.*\n *1 +Hero +5 +won/);
});
