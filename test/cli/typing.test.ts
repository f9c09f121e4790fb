import { call, jsonLines, preloading, run, tempFolder } from '../support/command.js';
import { atKeyboard, atShell, KEYS, killJob } from '../support/keyboard.js';

const RACE = ['monster-run', '--seed', '7', '--board', `S${'.'.repeat(60)}F`];
const PROMPT = 'Roll the die >';
const turnSavedIn = (home) => jsonLines(call(['saves', '--json'], { home }).stdout)[0].saves[0].turn;
const lastRows = (screen, count) =>
  screen
    .trimEnd()
    .split('\n')
    .slice(-count)
    .map((row) => row.trimEnd());

async function atPrompt(flags, env = {}) {
  const home = tempFolder();
  const game = atKeyboard([...RACE, ...flags], { home, env });
  await game.until(PROMPT);
  return { game, home };
}

test.each(['--plain', '--screen-reader'])('with %s, Left edits and Up recalls', async (flag) => {
  const { game, home } = await atPrompt([flag]);
  await game.press(`rll${KEYS.left}${KEYS.left}o`, `${PROMPT} roll`);
  await game.press('\r', 'You roll');
  await game.press(KEYS.up, (screen) => lastRows(screen, 1)[0] === `${PROMPT} roll`);
  game.type('\rquit\r');
  expect(await game.exited).toBe(0);
  expect(turnSavedIn(home)).toBe(2);
});

test.each(['xterm', 'dumb'])('on %s, an empty line gives a new prompt and no escape code', async (TERM) => {
  const { game } = await atPrompt(['--plain'], { TERM });
  await game.press('\r', (screen) => lastRows(screen, 2).every((row) => row === PROMPT));
  game.type('\x04');
  expect(await game.exited).toBe(0);
  expect(lastRows(game.screen, 3)).toEqual([PROMPT, PROMPT, 'Result: unfinished score=0 seed=7']);
  expect(game.raw).not.toContain(KEYS.escape);
});

test.each([
  ['Ctrl-D', 0, (game) => game.type('\x04')],
  ['Ctrl-C', 130, (game) => game.type(`ro${KEYS.ctrlC}`)],
  ['Ctrl-\\', 131, (game) => game.type('\x1c')],
  ['SIGHUP', 129, (game) => game.kill('SIGHUP')],
])('%s saves and ends with %i', async (_, status, stop) => {
  const { game, home } = await atPrompt(['--plain']);
  await game.press('roll\r', 'You roll');
  stop(game);
  expect(await game.exited).toBe(status);
  expect(game.screen).toContain('Result: unfinished');
  expect(turnSavedIn(home)).toBe(1);
});

test.each(['xterm', 'dumb'])('on %s, a key with Alt makes no move', async (TERM) => {
  const { game, home } = await atPrompt(['--plain'], { TERM });
  game.type('roll\r\x1br\r\x1b1\rquit\r');
  expect(await game.exited).toBe(0);
  expect(turnSavedIn(home)).toBe(1);
});

test('a person is not told again of the lines that were rejected', async () => {
  const { game } = await atPrompt(['--plain']);
  game.type('fly\rquit\r');
  await game.exited;
  expect(game.screen).toContain('is not a choice here');
  expect(game.screen).not.toContain('rejected');
});

test('lines and a Ctrl-D typed before the game starts are not lost', async () => {
  const home = tempFolder();
  const game = atKeyboard([...RACE, '--plain'], { home });
  game.type('roll\rroll\r\x04');
  expect(await game.exited).toBe(0);
  expect(turnSavedIn(home)).toBe(2);
});

test('Ctrl-Z gives the shell back, fg the half-typed line, and kill ends the game', async () => {
  const shell = await atShell();
  await shell.press(`$MQ ${RACE.join(' ')} --plain\r`, PROMPT);
  await shell.press(`rl${KEYS.ctrlZ}`, /Stopped[\s\S]*ready> *\n/);
  await shell.press('clear; fg\r', (screen) => !screen.includes('Stopped') && screen.includes('> rl'));
  await shell.press(`${KEYS.left}ol\r`, /You roll[\s\S]*1\. Roll/);
  await shell.press(KEYS.ctrlZ, /Stopped[\s\S]*ready> *\n/);
  expect(await killJob(shell)).toMatch(/Saved\.[\s\S]*Result: unfinished/);
});

test('kill ends a suspended game though the machine holds it up as it wakes', async () => {
  const env = preloading(`
    const { kill } = process;
    const holdUp = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
    process.kill = (pid, signal) => {
      if (signal === 'SIGTSTP') process.nextTick(holdUp);
      return kill(pid, signal);
    };`);
  const shell = await atShell({ env });
  await shell.press(`$MQ ${RACE.join(' ')} --plain\r`, PROMPT);
  await shell.press(KEYS.ctrlZ, /Stopped[\s\S]*ready> *\n/);
  expect(await killJob(shell)).toContain('Result: unfinished');
});

test('save says whether the game is kept, and takes no turn', () => {
  const answer = (...flags) => jsonLines(call([...RACE, '--json', ...flags], { input: 'save' }).stdout)[1];
  expect(answer()).toMatchObject({ turn: 0, notice: expect.stringMatching(/^Not saved.*--save NAME/) });
  expect(answer('--save', 'a')).toMatchObject({
    turn: 0,
    notice: 'Saved in the slot "a", as every move is.',
  });
});

test('a terminal that gives only pipes is told that its game is not saved', () => {
  const env = { TERM_PROGRAM: 'mintty' };
  expect(run(RACE, { env })).toEqual({ ...run(RACE), stderr: expect.stringMatching(/not saved.*winpty/) });
  expect(run([], { env }).stderr).toContain('winpty');
  for (const flags of [['--save', 'a'], ['--json']])
    expect(run([...RACE, ...flags], { env }).stderr).toBe('');
});
