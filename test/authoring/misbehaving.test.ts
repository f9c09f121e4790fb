import { once } from 'node:events';
import { scriptLines } from '../../src/cli/commands/replay.js';
import { jsonLines, run, spawnCommand, tempFolder } from '../support/command.js';
import { atKeyboard, atShell, atTurn, KEYS } from '../support/keyboard.js';
import { gameFile } from './support.js';

const PASS = 'this.state.left -= 1;';
const LOOP = `if (this.state.left === 2) { writeSync(2, 'Looping.'); for (;;); }`;
/** Its second turn never ends. */
const endless = () =>
  gameFile(['class Count', `import { writeSync } from 'node:fs'; class Count`, PASS, `${LOOP} ${PASS}`]);
const noisy = () =>
  gameFile([
    'class Count',
    `console.log('Loaded.'); class Count`,
    PASS,
    `${PASS} console.log('Logged.'); process.stdout.write('Written.');`,
  ]);

/** Runs the command until the game is in its loop, and then sends the signal. */
async function signalled(signal, args, input = '', home = tempFolder()) {
  const child = spawnCommand(args, { home });
  let stdout = '';
  child.stdout.on('data', (text) => {
    stdout += text;
  });
  child.stdin.write(input);
  await once(child.stderr, 'data');
  child.kill(signal);
  const [status, killedBy] = await once(child, 'close');
  return { status, killedBy, stdout };
}

test('a signal ends an endless loop under every command, and the moves before it are saved', async () => {
  const [game, home] = [endless(), tempFolder()];
  run([game, '--save', 'kept'], { home, input: 'roll' });
  const requests = [{ start: game }, { play: 'roll' }, { play: 'roll' }].map(
    (each) => `${JSON.stringify(each)}\n`,
  );
  const [, simulate, arena, serve, check] = await Promise.all([
    signalled('SIGTERM', ['resume', 'kept'], 'roll\n', home),
    signalled('SIGINT', ['simulate', game, '--json']),
    signalled('SIGHUP', ['arena', game, 'best', 'random', '--json']),
    signalled('SIGTERM', ['serve'], requests.join('')),
    signalled('SIGINT', ['check', game]),
  ]);
  expect(jsonLines(run(['resume', 'kept', '--json'], { home }).stdout)).toMatchObject([{ turn: 1 }]);
  expect([simulate.status, arena.status, serve.killedBy, check.killedBy]).toEqual([
    130,
    129,
    'SIGTERM',
    'SIGINT',
  ]);
  expect(JSON.parse(simulate.stdout)).toMatchObject({ games: 0, interrupted: true });
});

test('on the screen, an endless loop ends with the terminal put back and the game saved', async () => {
  const home = tempFolder();
  const shell = await atShell({ home });
  await shell.press(
    `before=$(stty -g); $MQ ${endless()}; [ $before = $(stty -g) ] && echo restored=$((1+1))\r`,
    atTurn(0),
  );
  await shell.press(KEYS.enter, atTurn(1));
  await shell.press(KEYS.enter, 'Looping');
  await shell.press('\x03', /endless loop[\s\S]*restored=2/);
  expect(jsonLines(run(['resume', '--json'], { home }).stdout)).toMatchObject([{ turn: 1 }]);
});

test('a piped game that throws keeps the moves before it in its save', () => {
  const home = tempFolder();
  const game = gameFile([PASS, `if (this.state.left === 2) throw new Error('Oops.'); ${PASS}`]);
  expect(run([game, '--save', 'kept'], { home, input: 'roll\nroll\n' }).stderr).toContain('Oops.');
  expect(jsonLines(run(['resume', 'kept', '--json'], { home }).stdout)).toMatchObject([{ turn: 1 }]);
});

test("a timer that a game leaves running doesn't keep the command from ending", () => {
  const game = gameFile(['class Count', 'setInterval(() => {}, 1000); class Count']);
  expect(run([game], { input: 'roll\nroll\nroll\n' })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Result: won'),
  });
});

test('a game that calls process.exit() fails, and does not pass check', () => {
  const game = gameFile([PASS, 'process.exit(0);']);
  const failure = { status: 2, stderr: expect.stringMatching(/^The game called process\.exit\(\).*\n$/) };
  expect([run([game], { input: 'roll' }), run(['check', game])]).toMatchObject([failure, failure]);
});

test('on the screen, process.exit() gives the terminal back before it is reported', async () => {
  const game = atKeyboard([gameFile([PASS, 'process.exit(0);'])]);
  await game.until(atTurn(0));
  await game.press(KEYS.enter, 'The game called process.exit()');
  expect([await game.exited, game.onAlternateScreen]).toEqual([2, false]);
});

test('what a game prints goes to standard error', () => {
  const game = noisy();
  for (const [args, input] of [
    [[game, '--json'], 'roll'],
    [['serve'], `${JSON.stringify({ start: game })}\n{"play":"roll"}`],
    [['simulate', game, '--games', '1', '--json'], ''],
    [['check', game, '--json'], ''],
  ]) {
    const { stdout, stderr } = run(args, { input });
    expect(jsonLines(stdout)).not.toEqual([]);
    expect(stderr).toContain('Written.');
    if (args[0] !== 'check') expect(stderr).toMatch(/Loaded\.\n.*Logged\./s);
  }
});

test('on the screen, it is held back until the end', async () => {
  const game = atKeyboard([noisy()], { home: tempFolder() });
  await game.until(atTurn(0));
  expect(await game.press(KEYS.enter, atTurn(1))).not.toMatch(/Logged|Written/);
  await game.press('q', /To go on[\s\S]*Logged\.\s+Written\./);
});

test('replay --script takes the same choices, even where an id would be misread', () => {
  const cwd = tempFolder();
  const game = gameFile([`id: 'roll'`, `id: 'pass#1'`]);
  const played = run([game, '--seed', '7', '--record', 'a.jsonl'], { cwd, input: '1\n2\n1' });
  const script = run(['replay', 'a.jsonl', '--script'], { cwd }).stdout;
  const result = ({ stdout }) => stdout.match(/Result: .*/)[0];
  expect(result(played)).toMatch(/won score=[1-9]/);
  expect(result(run([game, '--seed', '7'], { input: script }))).toBe(result(played));
});

test('a script names a choice by its row or label if its id is a comment, and refuses if nothing will do', () => {
  const lineFor = (choices) => scriptLines({ steps: [{ before: { choices, turn: 0 }, choice: '#a' }] });
  const hash = { id: '#a', label: 'Ask' };
  const one = { id: '1', label: 'One' };
  expect(lineFor([hash])).toEqual(['1']);
  expect(lineFor([hash, one])).toEqual(['Ask']);
  expect(() => lineFor([{ ...hash, label: '#a' }, one])).toThrow(
    'A script has no way to choose "#a" on turn 1',
  );
});

test('a game may await as it loads, and its errors keep their status in simulate', () => {
  const game = gameFile(['left: 3', 'left', 'class Count', 'const left = await 3; class Count']);
  expect(run(['check', game])).toMatchObject({ status: 0, stderr: '' });
  expect(run(['simulate', gameFile([PASS, 'nothing();'])])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/count\.ts:13: the action "roll" failed/),
  });
});
