import { atLeast, atMost, BIN, scratchFile, sideBySide, timed } from './measure.js';

const node = (...args) => timed(process.execPath, args);

/** Games a second with `--jobs 2`, compared with two processes that play half each. */
export async function jobs() {
  const rows = [];
  for (const [command, games] of [
    ['simulate dungeon', 4000],
    ['arena monster-run best greedy random', 10_000],
  ]) {
    const run = (count, seed, ...flags) =>
      node(BIN, ...command.split(' '), '--games', `${count}`, '--seed', seed, '--json', ...flags);
    const figures = async (...flags) => `${(await run(200, '1', ...flags)).stdout}`;
    if ((await figures('--jobs', '2')) !== (await figures())) throw new Error('--jobs changed the figures.');
    const rate = (start) => async () =>
      (1000 * games) / Math.max(...(await Promise.all(start())).map(({ milliseconds }) => milliseconds));
    const together = rate(() => [run(games, '1', '--jobs', '2')]);
    const apart = rate(() => [run(games / 2, '1'), run(games / 2, '2')]);
    rows.push(
      atLeast(
        `${command} --jobs 2, compared with two processes`,
        ...(await sideBySide(3, together, apart)),
        '/s',
        0.9,
      ),
    );
  }
  return rows;
}

export async function arenaScaling() {
  const csv = scratchFile('marks.csv', '');
  const module = scratchFile('bot.cjs', 'module.exports = ({ choices }) => choices.at(-1).id;');
  const arena = (bots, games) =>
    node(
      '-r',
      './scripts/bench/peak-memory.cjs',
      BIN,
      'arena',
      'monster-run',
      ...bots,
      '--games',
      `${games}`,
      '--seed',
      '1',
      '--csv',
      csv,
    );
  const builtIn = (count) =>
    Array.from({ length: count }, (_, index) => ['best', 'greedy', 'random'][index % 3]);
  const rows = [];
  for (const [what, run] of [
    ['the games in the arena (2000)', (times) => arena(builtIn(3), 2000 * times)],
    ['the built-in bots (3)', (times) => arena(builtIn(3 * times), 2000)],
    ["the users' bots (2)", (times) => arena(Array(2 * times).fill(module), 100)],
  ]) {
    const runs = { 10: [], 1: [] };
    const time = (times) => async () => {
      runs[times].push(await run(times));
      return runs[times].at(-1).milliseconds;
    };
    rows.push(atMost(`ten times ${what}: time`, ...(await sideBySide(3, time(10), time(1))), 'ms', 11));
    const peak = (times) => Math.max(...runs[times].map(({ stderr }) => Number(stderr) / 1024));
    if (what.includes('games')) rows.push(atMost(`ten times ${what}: memory`, peak(10), peak(1), 'MB', 1.5));
  }
  return rows;
}
