import { readFileSync } from 'node:fs';
import { call, jsonLines, run } from '../support/command.js';

const firstFrame = (...args) => jsonLines(call([...args, '--json']).stdout)[0];

test('--version and --help', () => {
  expect(call(['--version']).stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
  expect(call(['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/dungeon[\s\S]*Examples:/),
  });
  expect(call(['monster-run', '--help']).stdout).toContain('--board');
});

test('--test reveals the map, before the command or after it', () => {
  const revealed = firstFrame('--test', 'dungeon', '--seed', '1');
  expect(revealed).toEqual(firstFrame('dungeon', '--seed', '1', '--test'));
  expect(revealed.view.map.join('')).not.toContain('?');
  expect(firstFrame('dungeon', '--seed', '1').view.map.join('')).toContain('?');
});

test.each(['saves', 'scores', 'simulate monster-run --games 1'])(
  '%s takes the display flags too',
  (command) => {
    expect(run(['--no-color', ...command.split(' '), '--ascii', '--screen-reader'])).toMatchObject({
      status: 0,
      stderr: '',
    });
  },
);

test('--daily plays the UTC date, in any time zone', () => {
  const today = () => new Date().toISOString().slice(0, 10);
  for (const TZ of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
    const before = today();
    const [{ seed }] = jsonLines(run(['dungeon', '--daily', '--json'], { env: { TZ } }).stdout);
    expect([before, today()]).toContain(seed);
  }
});

test('a value that looks like a flag can be given after an equals sign', () => {
  expect(firstFrame('monster-run', '--seed=--json').seed).toBe('--json');
});

test('a game with no seed names one that gives it again', () => {
  const frame = firstFrame('monster-run');
  expect(firstFrame('monster-run', '--seed', frame.seed)).toEqual(frame);
});

test('an accent spelt either way is the same seed', () => {
  expect(firstFrame('monster-run', '--seed', 'caf\u00e9').view).toEqual(
    firstFrame('monster-run', '--seed', 'cafe\u0301').view,
  );
});

test.each([
  [[], 'Name a game to play'],
  [['dungon'], 'Did you mean dungeon?'],
  [['hero'], 'Did you mean hero-quest?'],
  [['draughts'], '--help'],
  [['dungeon', '--sead', '1'], 'Did you mean --seed?'],
  [['dungeon', '--seed'], 'argument missing'],
  [['dungeon', '--seed', '--json'], '--seed needs a value'],
  [['dungeon', 'extra'], 'Too many arguments'],
  [['dungeon', '--board', 'S1F'], "Unknown option '--board'"],
  [['dungeon', '--seed', '1', '--daily'], '--daily sets the seed'],
  [['--daily', 'dungeon', '--seed', '1'], '--daily sets the seed'],
  [['--seed', '1', 'resume'], 'resume does not take --seed'],
  [['dungeon', '--seed', ''], 'The seed is empty'],
  [['dungeon', '--seed', 'x'.repeat(201)], 'longer than 200'],
  [['dungeon', '--name', 'x'.repeat(41)], 'longer than 40'],
  [['monster-run', '--board', 'S1xF'], '"x"'],
  [['monster-run', '--board', `S${'.'.repeat(100_000)}F`], /1,?000/],
  [['hero-quest', '--setting', 'western'], 'zombie'],
  [['scores', 'dungon'], 'Did you mean dungeon?'],
  [['resume'], /no .*game/i],
  [['replay', 'missing.replay'], 'missing.replay'],
  [['replay', 'x', '--script', '--verify'], 'Use only one of'],
  [['\x1b[2J'], '"?[2J"'],
])('bad arguments %# get one plain line and status 2', (args, said) => {
  const { status, stdout, stderr } = call(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(said);
  expect(stderr).toMatch(/^[ -~]{10,300}\n$/);
});
