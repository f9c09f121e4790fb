import { spawnSync } from 'node:child_process';
import { environment, run } from '../support/command.js';

const execute = (program, ...args) => spawnSync(program, args, { encoding: 'utf8', env: environment() });
const python = ['python3', 'python'].find((name) =>
  /^Python 3/.test(execute(name, '--version').stdout ?? ''),
);

test('the example bot runs on the library and as --bot, with the same figures', () => {
  const { status, stdout, stderr } = execute(process.execPath, 'examples/saver-bot.js');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const means = Object.fromEntries(
    [...stdout.matchAll(/^(\w+) +([\d.]+)/gm)].map(([, bot, mean]) => [bot, Number(mean)]),
  );
  expect(means.random).toBeLessThan(means.saver);
  expect(means.saver).toBeLessThan(means.best);

  const flags = ['--bot', 'examples/saver-bot.js', '--games', '2000', '--seed', 'example', '--json'];
  const report = JSON.parse(run(['simulate', 'monster-run', ...flags]).stdout);
  expect(Number(report.meanScore.toFixed(2))).toBe(means.saver);
});

(python ? test : test.skip)('the Python example wins a game over JSON mode (needs Python 3)', () => {
  const { status, stdout, stderr } = execute(python, 'examples/play_json.py', '7');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toContain('You roll a');
  expect(stdout.trim().split('\n').at(-1)).toMatch(/^won with score \d+ in \d+ turns$/);
});
