import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findGame } from '../../src/storage/find-game.js';
import { readReplay } from '../../src/storage/replays/reader.js';
import { environment, jsonLines, run, start, tempFolder } from '../support/command.js';
import { atKeyboard } from '../support/keyboard.js';

const FIRST_OPEN = 'frame.choices.find((choice) => !choice.unavailable).id';
const PATIENT = ['--move-time', '60000', '--start-time', '60000'];
const onLinux = process.platform === 'linux' ? test : test.skip;

function folderWith(files) {
  const cwd = tempFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return cwd;
}

describe('a class', () => {
  const cwd = folderWith({
    'shy.mjs': `export default (frame) => {
      console.log('{"noise":');
      if (frame.view.position === 1) throw new Error('Not here');
      return ${FIRST_OPEN};
    };`,
    'broken.js': 'export default (',
  });
  const bots = ['shy.mjs', 'broken.js', 'random', 'best'];
  const args = [
    'arena',
    'monster-run',
    ...bots,
    '--board',
    'S.c1.p2..3F',
    '--games',
    '30',
    '--seed',
    '7',
    ...PATIENT,
  ];
  const graded = (name, ...flags) => ({
    ...run([...args, '--json', '--csv', `${name}.csv`, '--replays', name, ...flags], { cwd }),
    csv: readFileSync(join(cwd, `${name}.csv`), 'utf8'),
    replays: readdirSync(join(cwd, name)),
  });
  let alone;
  let report;
  beforeAll(() => {
    alone = graded('alone');
    report = JSON.parse(alone.stdout);
  });

  test('is ranked in one command, whatever its bots do', () => {
    expect(alone).toMatchObject({ status: 0, stderr: '' });
    expect(report).toMatchObject({ format: 1, mode: 'monster-run', seed: '7', games: 30 });
    expect(report.bots.at(0)).toMatchObject({ bot: 'best', won: 30, meanDecisionCost: 0 });
    expect(report.bots.at(-1)).toMatchObject({
      bot: 'broken.js',
      forfeited: 30,
      meanScore: 0,
      retiredAfter: 5,
    });
    expect(report.bots.at(-1).forfeits[0].message).toMatch(/syntax error.* broken\.js:1/);
    expect(report.pairs).toHaveLength(6);
    const rows = alone.csv.trim().split('\n').slice(1);
    for (const { bot, meanScore } of report.bots) {
      const own = rows.map((row) => row.split(',')).filter(([name]) => name === bot);
      expect(own.map(([, game, seed]) => [game, seed])).toEqual(
        own.map((_, at) => [`${at + 1}`, `7-${at + 1}`]),
      );
      expect(own.reduce((sum, row) => sum + Number(row[4]), 0) / 30).toBeCloseTo(meanScore, 9);
    }
  });

  test('gets the same figures and files from any number of jobs', () => {
    expect(graded('together', '--jobs', '3')).toEqual(alone);
  });

  onLinux("a forfeit's command shows that game again", () => {
    const [{ command, message, place, seed }] = report.bots.find(({ bot }) => bot === 'shy.mjs').forfeits;
    const again = spawnSync(command, { shell: true, cwd, env: environment(), encoding: 'utf8' });
    expect([place, again.status, again.stderr.trim().split('\n').at(-1)]).toEqual(['shy.mjs:3', 2, message]);
    expect(again.stdout).toMatch(new RegExp(`tile 1\\.[\\s\\S]*Result: unfinished score=0 seed=${seed}\n$`));
    expect(again.stdout).not.toContain('noise');
  });

  test("each bot's best, worst and forfeited games are kept", async () => {
    const games = [await findGame('monster-run')];
    const endOf = (name) => readReplay(join(cwd, 'alone', `${name}.jsonl`), games).steps.at(-1).after;
    const scores = [...alone.csv.matchAll(/^random,\d+,[^,]+,won,(\d+)/gm)].map(([, score]) => Number(score));
    expect(endOf('random-best').view.score).toBe(Math.max(...scores));
    expect(endOf('random-worst').view.score).toBe(Math.min(...scores));
    const { forfeits, forfeited } = report.bots.find(({ bot }) => bot === 'shy.mjs');
    expect(forfeits).toHaveLength(forfeited);
    for (const { game, turn } of forfeits) expect(endOf(`shy.mjs-forfeit-${game}`).turn).toBe(turn);
  });
});

onLinux('a bot finds no seed in its arguments, its environment, its Frames or our command line', () => {
  const cwd = folderWith({
    'spy.cjs': `const fs = require('fs');
      module.exports = (frame) => {
        const ours = fs.readFileSync('/proc/' + process.ppid + '/cmdline', 'utf8');
        fs.appendFileSync('seen', JSON.stringify([process.argv, process.env, frame, ours]));
        return ${FIRST_OPEN};
      };`,
  });
  const env = { MY_SEED: 'hush-hush', npm_lifecycle_script: 'arena --seed hush-hush' };
  run(['arena', 'monster-run', 'spy.cjs', '--games', '1', '--seed', 'hush-hush', ...PATIENT], { cwd, env });
  const seen = readFileSync(join(cwd, 'seen'), 'utf8');
  expect([seen.includes('"choices"'), seen.includes('hush')]).toEqual([true, false]);
});

test("a pack reaches every job, and a forfeit's command names its file", () => {
  const cwd = folderWith({
    'z.yaml':
      'game: monster-run\nboard: SzzzzzzF\nmonsters: { zombie: { name: Zombie, symbol: z, power: 3 } }',
    'bot.cjs': 'module.exports = ({ view }) => view.board;',
  });
  const args = [
    'monster-run',
    'bot.cjs',
    '--pack',
    'z.yaml',
    '--games',
    '2',
    '--jobs',
    '2',
    '--json',
    ...PATIENT,
  ];
  const forfeit = {
    message: expect.stringContaining('"SzzzzzzF"'),
    command: expect.stringContaining(' --pack z.yaml'),
  };
  expect(JSON.parse(run(['arena', ...args], { cwd }).stdout).bots[0].forfeits).toMatchObject([
    forfeit,
    forfeit,
  ]);
});

test('a pattern that the shell left alone is expanded, and the summary says who plays alike', () => {
  const cwd = tempFolder();
  mkdirSync(join(cwd, 'class/node_modules'), { recursive: true });
  writeFileSync(join(cwd, 'class/package.json'), '{}');
  writeFileSync(
    join(cwd, 'class/ada.js'),
    "module.exports = require('monster-quest').builtInBot('monster-run', 'best');",
  );
  writeFileSync(join(cwd, 'class/bo.js'), "module.exports = () => {\n  throw new Error('Oops');\n};");
  const args = [
    'arena',
    'monster-run',
    'best',
    'class/*',
    '--games',
    '3',
    '--summary',
    'marks.csv',
    '--ask-seed',
  ];
  const { status, stdout } = run([...args, ...PATIENT], { cwd, input: 'term\r\n' });
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/class.bo\.js:2.*class\/ada\.js \*=.*\nSeed: term\n$/s),
  ]);
  expect(readFileSync(join(cwd, 'marks.csv'), 'utf8').split('\n').slice(1)).toEqual([
    expect.stringMatching(/^best,1,3,3,0,0,0,[\d.]+,0,,false,class\/ada\.js$/),
    expect.stringMatching(/^class\/ada\.js,1,3,3,0,0,0,[\d.]+,0,,true,best$/),
    expect.stringMatching(/^class\/bo\.js,3,3,0,0,0,3,0,[\d.]+,,false,$/),
    '',
  ]);
});

test('a board that cannot be solved exactly is ranked by score', () => {
  const cwd = folderWith({
    'endless.yaml':
      'game: monster-run\nboard: S.11111133333.F\nrunBack: 8\nmonsters: { ghost: { power: 2 }, vampire: { power: 6 } }',
  });
  const args = [
    'arena',
    'monster-run',
    'random',
    'best',
    '--pack',
    'endless.yaml',
    '--games',
    '3',
    '--seed',
    '7',
    '--json',
  ];
  const { rankedBy, bots } = JSON.parse(run(args, { cwd }).stdout);
  expect([rankedBy, bots[0].bot, bots[0].meanDecisionCost]).toEqual(['meanScore', 'best', undefined]);
});

test.each([1, 2])('--text gives a bot prose, and takes its words (%i jobs)', (jobs) => {
  const cwd = folderWith({
    'bot.cjs': `module.exports = ({ turn, text, help, phase, options }) => {
      const isFirst = turn === 0;
      if (Array.isArray(help) !== isFirst || Boolean(options) !== isFirst || text.includes('hush')) return 'wrong';
      if (phase === 'idle') return text.includes('Roll') && '**Throw the dice!**';
      return 'dance';
    };`,
  });
  const args = ['arena', 'monster-run', 'bot.cjs', '--board', 'SccccccF', '--games', '2', '--seed', 'hush'];
  const { bots } = JSON.parse(
    run([...args, '--text', '--json', '--jobs', `${jobs}`, ...PATIENT], { cwd }).stdout,
  );
  const forfeit = {
    turn: 1,
    message: expect.stringContaining('"dance"'),
    command: expect.stringContaining(' --text'),
  };
  expect(bots[0].forfeits).toMatchObject([forfeit, forfeit]);
});

test('without --seed the seed is long, and is printed last', () => {
  expect(run(['arena', 'monster-run', 'best', '--games', '2']).stdout).toMatch(/\nSeed: \w{20}\n$/);
});

test.each([
  [['best', 'gone.js'], 'There is no bot file'],
  [['best', '--csv', 'no/such/marks.csv'], "Can't write no/such/marks.csv"],
  [['best', '--csv', 'ada.js'], 'is named like a bot'],
  [['best', '--summary', 'no/such/marks.csv'], "Can't write no/such/marks.csv"],
  [['best', '--summary', 'a.csv', '--csv', './a.csv'], 'Give each a file of its own'],
  [['best', 'class/*'], 'No file matches "class/*"'],
  [['package.json'], 'None of those files is a bot'],
  [['best', '--ask-seed'], 'was given no seed'],
  [['best', '--ask-seed', '--seed', '7'], 'cannot be used with'],
])('%j is refused before any game', (args, message) => {
  expect(run(['arena', 'dungeon', ...args], { cwd: tempFolder() })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

describe('no process outlives the run', () => {
  /** It starts a child, and one that leaves its group. It is stuck from its third game, if it gets one. */
  const PARENT = `const { spawn } = require('child_process');
    const children = [false, true].map((detached) => spawn('sleep', ['600'], { detached, stdio: 'inherit' }).pid);
    const note = (name) => require('fs').appendFileSync(name, [process.pid, ...children, ''].join(' '));
    note('started');
    let games = 0;
    module.exports = () => {
      if (++games < 3) return 'roll';
      note('stuck');
      for (;;);
    };`;
  const ARGS = ['arena', 'monster-run', 'best', 'bot.cjs', '--board', 'SF', '--json', ...PATIENT];
  const pidsIn = (path) => (existsSync(path) ? (readFileSync(path, 'utf8').match(/\d+/g) ?? []) : []);

  function isAlive(pid) {
    try {
      return !/\) [ZX]/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    } catch {
      return false;
    }
  }

  async function until(holds) {
    for (let tries = 0; tries < 3000 && !holds(); tries++) await sleep(10);
    expect(holds()).toBe(true);
  }

  async function stuck(jobs, ...flags) {
    const cwd = folderWith({ 'bot.cjs': PARENT });
    const command = start([...ARGS, '--jobs', `${jobs}`, ...flags], { cwd });
    await until(() => pidsIn(join(cwd, 'stuck')).length === 3 * jobs);
    return { ...command, cwd, pids: pidsIn(join(cwd, 'stuck')) };
  }

  onLinux('when it ends', async () => {
    const cwd = folderWith({ 'bot.cjs': PARENT });
    expect(JSON.parse(run([...ARGS, '--games', '2'], { cwd }).stdout).bots[1].won).toBe(2);
    const pids = pidsIn(join(cwd, 'started'));
    await until(() => pids.length === 3 && !pids.some(isAlive));
  });

  onLinux.each([1, 2])('after Ctrl-C, which prints and writes what is done (%i jobs)', async (jobs) => {
    const { child, nextLine, ended, pids, cwd } = await stuck(jobs, '--csv', 'marks.csv');
    child.kill('SIGINT');
    const done = { won: 2 * jobs, forfeited: 0 };
    expect(JSON.parse(await nextLine())).toMatchObject({
      games: 2 * jobs,
      bots: [done, done],
      interrupted: true,
    });
    expect(await ended).toEqual({ status: 130, signal: null, stderr: '' });
    expect(readFileSync(join(cwd, 'marks.csv'), 'utf8').match(/,won,/g)).toHaveLength(4 * jobs);
    await until(() => !pids.some(isAlive));
  });

  onLinux('after Ctrl-C, which leaves the CSV of an earlier run as it was', async () => {
    const earlier = 'bot,game,seed,status,score,turns,decision_cost,forfeit\nbest,1,7-1,won,4,20,0,\n';
    const folder = folderWith({ 'marks.csv': earlier });
    const { child, ended, pids } = await stuck(1, '--csv', join(folder, 'marks.csv'));
    child.kill('SIGINT');
    expect(await ended).toMatchObject({ status: 130, stderr: expect.stringContaining('marks.partial.csv') });
    expect(readFileSync(join(folder, 'marks.csv'), 'utf8')).toBe(earlier);
    expect(readFileSync(join(folder, 'marks.partial.csv'), 'utf8').match(/,won,/g)).toHaveLength(4);
    await until(() => !pids.some(isAlive));
  });

  onLinux("after SIGKILL, unless it has left the bot's group", async () => {
    const { child, pids } = await stuck(1);
    child.kill('SIGKILL');
    process.kill(Number(pids[2]));
    await until(() => !pids.some(isAlive));
  });
});

test('simulate gives the same figures from any number of jobs', () => {
  const args = [
    'simulate',
    'monster-run',
    '--bot',
    'random',
    '--board',
    'S1F',
    '--games',
    '9001',
    '--seed',
    '7',
    '--json',
  ];
  const alone = run(args);
  expect([JSON.parse(alone.stdout).games, run([...args, '--jobs', '2'])]).toEqual([9001, alone]);
});

describe('MODE --bot', () => {
  const GAME = ['monster-run', '--seed', '7-1', '--bot', 'random'];

  test("prints simulate's game, records it if asked, and enters no score", () => {
    const [home, cwd] = [tempFolder(), tempFolder()];
    const { status, stdout } = run([...GAME, '--json', '--record', 'game.jsonl'], { home, cwd });
    const { moves, meanScore } = JSON.parse(
      run('simulate monster-run --seed 7 --games 1 --bot random --json'.split(' ')).stdout,
    );
    expect([status, readdirSync(home)]).toEqual([0, []]);
    expect(jsonLines(stdout).at(-1)).toMatchObject({
      status: 'won',
      turn: moves,
      view: { score: meanScore },
    });
    expect(run(['replay', 'game.jsonl', '--json'], { cwd }).stdout).toBe(stdout);
  });

  test('plays on the screen in a terminal', async () => {
    const game = atKeyboard(GAME);
    await game.until(/Playing at \d+ of \d+/);
    game.type('q');
    expect(await game.exited).toBe(0);
    expect(game.screen).toMatch(/Result: won score=\d+ seed=7-1/);
  });
});

test("a class's data files and reports are named, and are not ranked", () => {
  const cwd = folderWith({
    'ada.JS': `module.exports = (frame) => ${FIRST_OPEN};`,
    'bo.py.txt': '',
    'weights.csv': '1,2',
  });
  const arena = (bot) => run(['arena', 'monster-run', bot, '--games', '1', '--json', ...PATIENT], { cwd });
  const { stdout, stderr } = arena('*');
  expect(JSON.parse(stdout).bots).toMatchObject([{ bot: 'ada.JS', forfeited: 0 }]);
  expect(stderr).toMatch(/^Left out.*: bo.py.txt and weights.csv\./);
  expect(arena('ada.jss')).toMatchObject({ status: 2, stderr: expect.stringContaining('no bot file') });
});

test("Python's cache among a class's files is passed over, and any other folder is named as one", () => {
  const cwd = tempFolder();
  mkdirSync(join(cwd, 'class/__pycache__'), { recursive: true });
  const arena = (bot) => run(['arena', 'monster-run', 'best', bot, '--games', '1'], { cwd });
  expect(arena('class/__pycache__')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('by 1 bot'),
  });
  expect(arena('class')).toMatchObject({ status: 2, stderr: expect.stringContaining('class is a folder') });
});

test.each(['{"type":"commonjs"}', '{}'])(
  'a bot that says export draws no warning in a project of %s',
  (manifest) => {
    const cwd = folderWith({
      'package.json': manifest,
      'ada.js': `export default (frame) => ${FIRST_OPEN};`,
    });
    const args = ['simulate', 'monster-run', '--bot', 'ada.js', '--games', '1'];
    expect(run(args, { cwd })).toMatchObject({ status: 0, stderr: '' });
  },
);
