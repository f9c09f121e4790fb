import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { restoreGame, startGame } from '../../src/index.js';
import { call, jsonLines, run, tempFolder } from '../support/command.js';
import { atKeyboard } from '../support/keyboard.js';

const SHORT_RACE = ['monster-run', '--seed', '7', '--board', 'SF', '--no-animation'];

describe('a game that ends while its files cannot be written', () => {
  async function ended(flags, keys) {
    const home = tempFolder();
    const obstacle = join(home, 'scores');
    writeFileSync(obstacle, '');
    const game = atKeyboard([...SHORT_RACE, ...flags], { home });
    await game.until('Roll');
    game.type(keys);
    return { game, home, mend: () => rmSync(obstacle) };
  }
  const scoresIn = (home) => jsonLines(call(['scores', '--json'], { home }).stdout)[0].scores;

  test.each(['q', 'nq'])('says so on the end screen, and after %s', async (keys) => {
    const { game } = await ended([], 'r');
    expect(await game.until('Same seed again')).toContain('Not saved!');
    game.type(keys);
    expect(await game.exited).toBe(1);
    expect(game.screen).toContain('The latest moves of your Monster Run game were not kept.');
  });

  test('is saved once it can be, even during the next game', async () => {
    const { game, home, mend } = await ended([], 'r');
    await game.until('Same seed again');
    await game.press('n', 'Turn 0');
    mend();
    game.type('q');
    expect(await game.exited).toBe(0);
    expect(scoresIn(home)).toMatchObject([{ seed: '7', result: 'won' }]);
    expect(readdirSync(join(home, 'saves'))).toEqual([]);
  });

  test('is saved while the end screen waits, which then drops its warning', async () => {
    const { game, home, mend } = await ended([], 'r');
    await game.until(/Not saved![\s\S]*Same seed again|Same seed again[\s\S]*Not saved!/);
    mend();
    await game.until((screen) => screen.includes('Same seed again') && !screen.includes('Not saved!'));
    expect(scoresIn(home)).toHaveLength(1);
  });

  test('says so in typed lines, and resuming it later enters its score', async () => {
    const { game, home, mend } = await ended(['--plain'], 'roll\r');
    expect(await game.exited).toBe(1);
    expect(game.raw).toMatch(/Not saved![\s\S]*were not kept/);
    mend();
    call(['resume', 'monster-run-1'], { home });
    expect(scoresIn(home)).toHaveLength(1);
  });
});

test.each([
  ['export default () => process.exit(0);', 'called process.exit(0)'],
  ['process.exit();', 'called process.exit(0)'],
  ['export default () => { throw Object.create(null); };', 'turn 0 of the game with seed "7-1": {}'],
  ['export default () => { throw { lost: true }; };', '{"lost":true}'],
  ['export default () => { throw { get message() { throw 1; } }; };', 'a value that cannot be shown'],
  ['export default () => { throw Object.assign(new Error(), { message: 5 }); };', '"7-1": 5'],
  ['throw Object.create(null);', 'could not be loaded'],
])('the bot %s fails with status 2', (source, message) => {
  const bot = join(tempFolder(), 'bot.mjs');
  writeFileSync(bot, source);
  expect(run(['simulate', 'monster-run', '--seed', '7', '--bot', bot])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('of a flag given twice the last counts, with a warning', () => {
  const { stdout, stderr } = call(
    'simulate monster-run --games 1 --json --bot random --bot=greedy'.split(' '),
  );
  expect(JSON.parse(stdout).bot).toBe('greedy');
  expect(stderr).toBe('--bot was given more than once. Only the last counts: "greedy".\n');
  expect(call(['--seed', '1', 'dungeon', '--seed', '2']).stderr).toContain('Only the last counts: "2"');
  expect(call(['--seed', '1', 'dungeon', '--seed', '1']).stderr).toBe('');
});

test('a seed that looks like another is still its own game, and is shown in quotes', async () => {
  const { status, stdout, stderr } = call(['dungeon', '--seed', '7 ']);
  expect(status).toBe(0);
  expect(stderr).toMatch(/^The seed "7 " has a space/);
  expect(stdout).toMatch(/^Dungeon, seed "7 "\.[\s\S]* seed=7 \n$/);
  const game = atKeyboard([...SHORT_RACE, '--seed', '7 ']);
  await game.until('(seed "7 ")');
  await game.press('r', 'Seed "7 ".');
});

test('no direction mark reaches the score table', () => {
  const home = tempFolder();
  call([...SHORT_RACE, '--seed', '7\u200f', '--name', 'Al\u200f', '--save', 'a'], { home, input: 'roll' });
  expect(call(['scores'], { home }).stdout).toMatch(/ Al +0 +won +1 +"7<U\+200F>" /);
});

test('limits count an emoji or an accented letter once', () => {
  const input = `roll #${'😀'.repeat(4090)}`;
  expect(call([...SHORT_RACE, '--name', 'e\u0301'.repeat(40)], { input })).toMatchObject({ status: 0 });
  expect(call(SHORT_RACE, { input: `${input}😀` }).stderr).toContain('longer than 4096');
  expect(call([...SHORT_RACE, '--name', 'e\u0301'.repeat(41)]).stderr).toContain('longer than 40');
});

test.each([1e9, 2 ** 53])('a game restored at turn %d can restore its own snapshot', (turn) => {
  const game = restoreGame({ ...startGame('monster-run', { seed: 7 }).snapshot(), turn });
  const frame = game.play('roll');
  expect(restoreGame(game.snapshot()).frame()).toEqual(frame);
});
