import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { simulate } from '../../src/index.js';
import { run, start, tempFolder } from '../support/command.js';
import { atKeyboard, KEYS } from '../support/keyboard.js';

const RACE = ['simulate', 'monster-run'];
const FIRST_OPEN = '(frame) => frame.choices.find((choice) => !choice.unavailable).id';
const reportOf = (...flags) => JSON.parse(run([...RACE, '--json', ...flags]).stdout);

function botFile(name, source) {
  const path = join(tempFolder(), name);
  writeFileSync(path, source);
  return path;
}

function expectRefusal(flags, message) {
  const { status, stdout, stderr } = run([...RACE, ...flags]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr.trimEnd()).not.toContain('\n');
}

test("--json prints the library's report and nothing else, and nothing is kept on disk", () => {
  const home = tempFolder();
  const flags = ['--games', '1,200', '--bot', 'GREEDY', '--seed', '7', '--board', 's c1 f', '--json'];
  const { status, stdout, stderr } = run([...RACE, ...flags], { home });
  expect({ status, stderr, kept: readdirSync(home) }).toEqual({ status: 0, stderr: '', kept: [] });
  expect(JSON.parse(stdout)).toEqual(
    simulate('monster-run', { games: 1200, bot: 'greedy', seed: 7, board: 'Sc1F' }),
  );
});

test('by default best plays 1,000 games, from a seed that repeats them', () => {
  const report = reportOf();
  expect(report).toMatchObject({ bot: 'best', games: 1000, won: 1000 });
  expect(reportOf('--seed', report.seed, '--games', '1_000')).toEqual(report);
});

test('the text has the figures, their intervals and two histograms', () => {
  const flags = [...RACE, '--games', '200', '--seed', '7', '--board', 'S1F'];
  const { stdout } = run(flags);
  expect(stdout).toMatch(/^Monster Run: 200 games by best, seed 7, board S1F\n/);
  expect(stdout).toMatch(/Won +100\.0% +200 games; 95% confidence: 98\.1% to 100\.0%/);
  expect(stdout).toMatch(/Unfinished +0\.0% +0 games cut off at 10,000 turns/);
  expect(stdout).toMatch(/Mean score +0\.\d{3} +95% confidence: 0\.\d{3} to 0\.\d{3}/);
  expect(stdout).toMatch(/\nScore\n +0 +\d+\.\d% █{40}\n[\s\S]+\nLength in turns\n +1 +\d+\.\d% █{40}\n/);
  expect(run([...flags, '--ascii']).stdout).toBe(stdout.replaceAll('█', '#'));
});

test.each(['0', '-3', '1.5', '1,5', '1e3', 'many', '', '10000001'])('--games %j is refused', (games) => {
  expectRefusal([`--games=${games}`], /whole number from 1 to 10,000,000/);
});

test('an unknown bot is refused with the names of the known ones', () => {
  expectRefusal(['--bot', 'bset'], /has no bot "bset"\. Use best, greedy or random/);
});

describe('a bot in a file', () => {
  test.each([
    ['my bot #1.mjs', `export default ${FIRST_OPEN};`],
    ['ticking.mjs', `setInterval(() => {}, 1000); export default ${FIRST_OPEN};`],
    ['async.mjs', `export default async (frame) => (${FIRST_OPEN})(frame);`],
    ['bot.cjs', `module.exports = ${FIRST_OPEN};`],
    [
      'compiled.cjs',
      `Object.defineProperty(exports, '__esModule', { value: true }); exports.default = ${FIRST_OPEN};`,
    ],
  ])('runs from %s', (name, source) => {
    expect(reportOf('--games', '5', '--bot', botFile(name, source))).toMatchObject({ games: 5, won: 5 });
  });

  test.each([
    ['export default (', /has a syntax error/],
    ['throw new Error("Not today.")', /could not be loaded \(Not today\.\)/],
    ['export const answer = 42;', /exports no bot/],
    ['await new Promise(() => {});', /waits for ever/],
    [
      'export default async () => { throw new Error("Late."); };',
      /threw an error on turn 0 .* seed "7-1": Late\. \(.*bot\.mjs:1\)/,
    ],
    ['export default () => { throw new Error("Oops."); };', /threw an error on turn 0 .* seed "7-1": Oops\./],
    ['export default () => "fly";', /chose "fly", which is no choice on turn 0 .* seed "7-1"/],
  ])('%s is refused in one line', (source, message) => {
    expectRefusal(['--seed', '7', '--bot', botFile('bot.mjs', source)], message);
  });

  test('must be there', () => {
    expectRefusal(['--bot', './no-such-bot.js'], /There is no bot file at .*no-such-bot\.js/);
    expectRefusal(['--bot', tempFolder()], /is a folder/);
  });
});

// Windows can't send another process a signal that it could answer.
(process.platform === 'win32' ? describe.skip : describe)('Ctrl-C', () => {
  test('stops even a bot that is stuck in a loop, and prints the games that were finished', async () => {
    const stuck = `
      let games = 0;
      export default () => {
        if (++games <= 3) return 'roll';
        console.log('stuck');
        for (;;);
      };`;
    const command = start([...RACE, '--board', 'SF', '--json', '--bot', botFile('stuck.mjs', stuck)]);
    expect(`${await once(command.child.stderr, 'data')}`).toBe('stuck\n');
    command.child.kill('SIGINT');
    expect(JSON.parse(await command.nextLine())).toMatchObject({ games: 3, won: 3, interrupted: true });
    expect(await command.ended).toEqual({ status: 130, signal: null, stderr: 'stuck\n' });
  });

  test('prints them even if the bot was stopped in the middle of writing', async () => {
    const stuck = `
      import { writeSync } from 'node:fs';
      process.stdout._write = () => {
        writeSync(1, 'stuck\\n');
        for (;;);
      };
      export default () => console.log('thinking');`;
    const command = start([...RACE, '--json', '--bot', botFile('stuck.mjs', stuck)]);
    expect(`${await once(command.child.stderr, 'data')}`).toBe('stuck\n');
    command.child.kill('SIGINT');
    expect(JSON.parse(await command.nextLine())).toMatchObject({ games: 0, interrupted: true });
    expect((await command.ended).status).toBe(130);
  });

  test('in a terminal, takes the progress bar away and prints the figures so far', async () => {
    const terminal = atKeyboard([...RACE, '--games', '10,000,000', '--seed', '7']);
    await terminal.until(/░ 0% +\d+ of 10000000 games/);
    terminal.type(KEYS.ctrlC);
    expect(await terminal.exited).toBe(130);
    const output = terminal.raw;
    const [, games] = output.match(/Monster Run: ([\d,]+) games? by best, seed 7/);
    expect(output).toContain(`Interrupted after ${games} of 10,000,000 games.`);
    expect(output.slice(output.lastIndexOf('░'), output.indexOf('Monster Run:'))).toContain('\u001b[2K');
  });
});
