import { call, jsonLines, preloading, tempFolder } from '../support/command.js';
import { atKeyboard, atShell, atTurn, KEYS, killJob } from '../support/keyboard.js';
import { DUNGEON, pickClassic } from './support.js';

const PAINTED = /Turn 0 [\s\S]*q save and quit/;
const COLOUR = new RegExp(`${KEYS.escape}\\[[1-9][0-9;]*m`);

/** Starts a game between two readings of the terminal's modes, with the game's pid on the screen first. */
async function inShell(home, env) {
  const shell = await atShell({ home, env });
  const game = `sh -c 'echo "pid=$$"; exec $MQ dungeon --seed 7'`;
  await shell.press(
    `modes=$(stty -g); ${game}; echo "status=$?"; [ "$modes" = "$(stty -g)" ] && echo modes=$((1+1))\r`,
    PAINTED,
  );
  await shell.press('dd', atTurn(2));
  return { shell, pid: Number(shell.raw.match(/pid=(\d+)/)[1]) };
}

async function expectRestored(shell, status) {
  expect(await shell.until('modes=2')).toContain(`status=${status}`);
  expect(shell.onAlternateScreen).toBe(false);
  expect(shell.terminal.modes.wraparoundMode).toBe(true);
  const last = (code) => shell.raw.lastIndexOf(code);
  expect(last('[?1007r')).toBeGreaterThan(last('[?1007l'));
  expect(last('[?2004l')).toBeGreaterThan(last('save and quit'));
  expect(shell.raw.lastIndexOf('[?25h')).toBeGreaterThan(shell.raw.lastIndexOf('[?25l'));
}

test.each([
  ['q', 0, ({ shell }) => shell.type('q')],
  ['Ctrl-C', 130, ({ shell }) => shell.type(KEYS.ctrlC)],
  ['SIGINT', 130, ({ pid }) => process.kill(pid, 'SIGINT')],
  ['SIGTERM', 143, ({ pid }) => process.kill(pid, 'SIGTERM')],
  ['SIGHUP', 129, ({ pid }) => process.kill(pid, 'SIGHUP')],
])('%s saves, exits with %i and leaves the terminal as it was', async (_, status, stop) => {
  const home = tempFolder();
  const game = await inShell(home);
  stop(game);
  await expectRestored(game.shell, status);
  expect(jsonLines(call(['resume', '--json'], { home }).stdout)[0].turn).toBe(2);
});

test('a crash leaves the terminal as it was, with a sentence and no stack trace', async () => {
  const env = preloading("process.on('SIGUSR2', () => { throw new Error('Something broke.'); });");
  const { shell, pid } = await inShell(tempFolder(), env);
  process.kill(pid, 'SIGUSR2');
  await expectRestored(shell, 1);
  expect(shell.screen).toMatch(/Something broke\.\nstatus=1/);
});

test('a limit on the size of files does not end the game', async () => {
  const shell = await atShell();
  await shell.press('ulimit -f 0; $MQ dungeon --seed 7\r', PAINTED);
  await shell.press('d', 'Not saved!');
  await shell.press('d', atTurn(2));
});

test('Ctrl-Z gives the shell back, and fg the game', async () => {
  const shell = await atShell();
  await shell.press('$MQ dungeon --seed 7\r', PAINTED);
  for (const turn of [2, 4]) {
    await shell.press(KEYS.ctrlZ, /Stopped.*\nready> *\n/);
    expect(shell.onAlternateScreen).toBe(false);
    await shell.press('clear; fg\r', 'q save and quit');
    await shell.press('da', atTurn(turn));
  }
});

test('a suspended game can be killed from the shell', async () => {
  const shell = await atShell();
  await shell.press('$MQ dungeon --seed 7\r', PAINTED);
  await shell.press(KEYS.ctrlZ, /Stopped.*\nready> *\n/);
  expect(await killJob(shell)).toContain('Result: unfinished');
  expect(shell.onAlternateScreen).toBe(false);
});

test('q leaves a window that is too small, wherever the player is', async () => {
  const game = atKeyboard([]);
  await game.until('Quit');
  await game.press('nn', 'Type your name');
  game.resize(40, 10);
  await game.until('too small');
  game.type('q');
  expect(await game.exited).toBe(0);
});

test('a small window says so, down to one column, and the game goes on when it grows', async () => {
  const game = atKeyboard(DUNGEON);
  const whole = await game.until(PAINTED);
  game.resize(60, 20);
  await game.until('Window too small: it is 60x20');
  game.resize(1, 24);
  await game.until('W\ni\nn\nd\no\nw\nt\no\no\ns\nm\na\nl\nl');
  game.resize(120, 40);
  await game.until(/ DUNGEON.{70,}Turn 0/);
  game.resize(80, 24);
  await game.until((screen) => screen === whole);
  await game.press('d', atTurn(1));
});

test('a huge window centres the picture, and an open menu and a half-typed name outlive any resize', async () => {
  const game = atKeyboard([]);
  await game.until('Quit');
  const small = await game.press(KEYS.down, /► 2/);
  const roundTrip = async (wanted) => {
    game.resize(300, 100);
    await game.until(new RegExp(`^\\n{30,}[^]*^ {102}│ ${wanted}`, 'm'));
    game.resize(79, 24);
    await game.until('too small');
    game.resize(80, 24);
  };
  await roundTrip('► 2');
  await game.until((screen) => screen === small);
  await game.press('nn', 'Type your name');
  await game.press('Ad', 'Ad█');
  await roundTrip('►  Ad█');
  await game.until(/^│ ► {2}Ad█/m);
  await game.press('a\r', /Name +Ada/);
});

test.each([
  [true, [], {}],
  [false, ['--no-color'], {}],
  [false, [], { NO_COLOR: '1' }],
  [false, [], { FORCE_COLOR: '0' }],
])('colour is %s with %j and %j', async (coloured, flags, env) => {
  const game = atKeyboard([...DUNGEON, ...flags], { env });
  await game.until(PAINTED);
  expect(COLOUR.test(game.raw)).toBe(coloured);
});

test.each([
  [[], { TERM: 'dumb' }],
  [['--plain'], {}],
  [['--screen-reader'], {}],
])('%j with %j plays in lines, with no escape codes', async (flags, env) => {
  const game = atKeyboard([...DUNGEON, ...flags], { env });
  await game.until('(ASDW)');
  game.type('d\rquit\r');
  expect(await game.exited).toBe(0);
  expect(game.raw).not.toContain(KEYS.escape);
  expect(game.screen).toContain('Result: unfinished');
});

test.each([
  ['1', 'r'],
  ['2', '1x'],
  ['3', 'dd'],
])('--ascii draws the title, game %s and its help in ASCII', async (number, keys) => {
  const game = atKeyboard(['--ascii', '--seed', '7']);
  await game.until('Quit');
  await pickClassic(game, number);
  await game.press(keys, /Turn [1-9]/);
  await game.press('?', 'How to play');
  expect(game.raw.replaceAll(KEYS.escape, '')).toMatch(/^[ -~]*$/);
});

test('a wide name bends nothing, and control characters in it do nothing', async () => {
  const plain = atKeyboard(['monster-run', '--seed', '7', '--board', 'SF', '--no-animation']);
  const wide = atKeyboard([
    'monster-run',
    '--seed',
    '7',
    '--board',
    'SF',
    '--no-animation',
    '--name',
    `\x1b[2J${'勇'.repeat(35)}`,
  ]);
  const cell = (game, x, y) => game.terminal.buffer.active.getLine(y).getCell(x).getChars();
  await Promise.all([plain.until(PAINTED), wide.until(PAINTED)]);
  expect(wide.rows.slice(1)).toEqual(plain.rows.slice(1));
  expect(wide.rows[0]).toContain('?[2J勇勇');
  expect(cell(wide, plain.rows[0].indexOf('Turn'), 0)).toBe('T');
  await wide.press('r', /★ 1[\s\S]*q quit/);
  const heading = wide.rows.findIndex((row) => row.includes('Result'));
  expect(cell(wide, wide.rows[heading].indexOf('Result'), heading + 1)).toBe('w');
});
