import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import {
  BIN,
  call,
  environment,
  jsonLines,
  run,
  spawnCommand,
  start,
  tempFolder,
} from '../support/command.js';
import { playUntil } from '../support/scripts.js';

const RACE = ['monster-run', '--seed', '7'];
const DUNGEON = ['dungeon', '--seed', '7'];
const lastLine = (text) => text.trimEnd().split('\n').at(-1);
const pacing = (steps) => 'd\na\n'.repeat(steps / 2);

describe('line mode', () => {
  test('echoes each command after its prompt, with no escape codes, and writes nothing to disk', () => {
    const home = tempFolder();
    const { status, stdout } = run(RACE, { input: 'ROLL\n', home });
    expect(status).toBe(0);
    expect(stdout).toContain('Roll the die > ROLL\n');
    expect(stdout).not.toContain('\x1b');
    expect(lastLine(stdout)).toBe('Result: unfinished score=0 seed=7');
    expect(readdirSync(home)).toEqual([]);
  });

  test('writes each prompt before it waits for a line', async () => {
    const game = start(DUNGEON);
    let seen = '';
    await new Promise((prompted) =>
      game.child.stdout.on('data', (chunk) => {
        seen += chunk;
        if (seen.endsWith('(ASDW) > ')) prompted();
      }),
    );
    game.send('quit');
    expect((await game.ended).status).toBe(0);
  });

  test('a rejected line says why and lists the choices', () => {
    expect(call(DUNGEON, { input: 'a\n' }).stdout).toMatch(/> a\n\n.*wall.*\n(.*\n)* +4\. Right\n/);
  });

  test('ends with the game, ignoring what follows, though the pipe stays open', async () => {
    const game = start([...RACE, '--board', 'SF', '--strict']);
    game.send(`roll\nnonsense\n${'x'.repeat(5000)}`);
    expect(await game.ended).toEqual({ status: 0, signal: null, stderr: '' });
  });

  test('is coloured when that is forced, unless --no-color says no', () => {
    const env = { FORCE_COLOR: '1' };
    expect(run(RACE, { env }).stdout).toContain('\x1b[');
    expect(run([...RACE, '--no-color'], { env }).stdout).not.toContain('\x1b');
  });

  test('lets no name, seed or line send control codes', () => {
    const { stdout } = call(['dungeon', '--name', 'a\x1b[2Jb', '--seed', 'x\ny\x9b'], {
      input: '\x1b]0;t\x07\nx\x07\x9b\x1b\n',
    });
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    expect(lastLine(stdout)).toMatch(/^Result: unfinished score=0 seed=x\?y\?$/);
  });

  test('for a screen reader, has prose and no map', () => {
    for (const mode of ['monster-run', 'dungeon', 'hero-quest']) {
      const { stdout } = call([mode, '--seed', '7', '--screen-reader'], { input: 'look\n' });
      expect(stdout).not.toMatch(/[^\w\s]{4}|[^ -~\n]/);
      expect(stdout).toMatch(/ > look\n[\s\S]* > \nResult: .*\n$/);
    }
  });

  test('takes a run of choices by its name, and records the choices that it made', () => {
    const home = tempFolder();
    const input = 'x\ntravel\ntravel 1\n';
    const { stdout } = call([...DUNGEON, '--record', `${home}/game.jsonl`], { input });
    expect(stdout).toMatch(/"x" is not a choice[\s\S]* > travel\n\ntravel 1: /);
    expect(call(['replay', `${home}/game.jsonl`, '--script']).stdout).toMatch(/\n(down|right)\n/);
    const stroll = call([...RACE, '--board', `S${'.'.repeat(30)}F`, '--strict'], { input: 'Keep rolling' });
    expect(lastLine(stroll.stdout)).toBe('Result: won score=0 seed=7');
  });
});

describe('JSON mode', () => {
  test('answers once at the start and once a command, and only a choice takes a turn', () => {
    const input = 'nonsense\n\n# a comment\na\nhelp\nlook\nhint\nd\nquit\nd\n';
    const { status, stdout } = call([...DUNGEON, '--json'], { input });
    const [first, unknown, wall, help, look, hint, moved, quit, ...rest] = jsonLines(stdout);
    const unchanged = { ...first, events: [] };
    expect(first).toMatchObject({
      format: 1,
      mode: 'dungeon',
      seed: '7',
      turn: 0,
      status: 'playing',
      phase: 'explore',
    });
    expect(unknown).toEqual({ ...unchanged, error: { code: 'unknown-choice', message: expect.any(String) } });
    expect(wall).toEqual({
      ...unchanged,
      error: { code: 'unavailable', message: first.choices[1].unavailable },
    });
    expect(help).toEqual({ ...unchanged, help: expect.any(Array) });
    expect(look).toEqual(unchanged);
    expect(hint).toEqual({ ...unchanged, hint: { choice: expect.any(String), reason: expect.any(String) } });
    expect(moved).toEqual(jsonLines(call([...DUNGEON, '--json'], { input: 'd' }).stdout)[1]);
    expect([quit, rest, status]).toEqual([{ ...moved, events: [] }, [], 0]);
  });

  test.each(['monster-run', 'dungeon', 'hero-quest'])(
    'a player who only follows hints wins %s',
    async (mode) => {
      const game = start([mode, '--seed', 'hints', '--json']);
      const answer = async (line) => {
        game.send(line);
        return JSON.parse(await game.nextLine());
      };
      let frame = JSON.parse(await game.nextLine());
      while (frame.status === 'playing') frame = await answer((await answer('hint')).hint.choice);
      expect(frame).toMatchObject({ status: 'won', phase: 'over' });
      expect((await game.ended).status).toBe(0);
    },
  );
});

describe('stopping', () => {
  test('--strict names the line that was rejected', () => {
    const { status, stdout, stderr } = call([...RACE, '--strict'], { input: '# one\r\n\r\nfly\r\nroll\r\n' });
    expect([status, stderr]).toEqual([2, 'Stopped at line 3: "fly" is not a choice here.\n']);
    expect(lastLine(stdout)).toBe('Result: unfinished score=0 seed=7');
  });

  test('1,000 rejected lines in a row end the game, and 999 do not', () => {
    expect(call(RACE, { input: `${'fly\n'.repeat(999)}roll\nfly\n` }).status).toBe(0);
    expect(call(RACE, { input: 'fly\n'.repeat(1000) })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('line 1000'),
    });
  });

  const pipeline = (command) =>
    spawnSync('bash', ['-c', command], {
      env: environment({ env: { MQ: `${process.execPath} --max-old-space-size=64 ${BIN}` } }),
      encoding: 'utf8',
      timeout: 60_000,
    });

  test('an endless line is refused within a small memory', () => {
    const { status, stderr } = pipeline("yes | tr -d '\\n' | $MQ dungeon");
    expect([status, stderr]).toEqual([
      2,
      'Line 1 is longer than 4096 characters. Send one command a line.\n',
    ]);
  });

  test('a reader that goes away ends the game quietly', () => {
    const { stdout, stderr } = pipeline('yes look | { $MQ dungeon; echo "status $?" >&2; } | head -1');
    expect([stdout.split('\n').length, stderr]).toEqual([2, 'status 0\n']);
  });

  test('a slow reader gets all of a long transcript', () => {
    const { stdout } = pipeline('yes look | head -2000 | $MQ dungeon --seed 7 | { sleep 1; tail -1; }');
    expect(stdout).toBe('Result: unfinished score=0 seed=7\n');
  });

  test.each([
    ['SIGHUP', 129],
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ])('%s saves and exits with %i', async (signal, status) => {
    const home = tempFolder();
    const game = start([...DUNGEON, '--json', '--save', 'mine'], { home });
    game.send(pacing(2).trim());
    for (let answers = 0; answers < 3; answers++) await game.nextLine();
    game.child.kill(signal);
    expect(await game.ended).toEqual({ status, signal: null, stderr: '' });
    expect(jsonLines(call(['resume', '--json'], { home }).stdout)[0].turn).toBe(2);
  });

  test('a lost game exits with 0', () => {
    const { script } = playUntil('hero-quest', '7', ({ status }) => status === 'lost', 'random');
    const { status, stdout } = call(['hero-quest', '--seed', '7'], { input: script });
    expect([status, lastLine(stdout).split(' ')[1]]).toEqual([0, 'lost']);
  });
});

describe('a script in a file', () => {
  function startOnFile(script, args) {
    const file = join(tempFolder(), 'script.txt');
    writeFileSync(file, script);
    const input = openSync(file, 'r');
    const stdio = [input, 'pipe', 'pipe'];
    const child = spawnCommand([...DUNGEON, ...args], { stdio });
    closeSync(input);
    return child;
  }

  test('plays as it does through a pipe, however long it is', async () => {
    const input = `${'# été\r\n'.repeat(20_000)}${pacing(4)}`;
    const { stdout } = call(DUNGEON, { input });
    expect(stdout.match(/ > [da]\n/g)).toHaveLength(4);
    expect(await text(startOnFile(input, []).stdout)).toBe(stdout);
  });

  test('stops at a signal', async () => {
    const turns = 500_000;
    const child = startOnFile(pacing(turns), ['--json']);
    await once(child.stdout, 'readable');
    child.kill('SIGINT');
    const [output, [status]] = await Promise.all([text(child.stdout), once(child, 'close')]);
    expect(status).toBe(130);
    expect(output.split('\n').length).toBeLessThan(turns / 10);
  });
});

test.each([[[]], [['--json']]])('piped play with %j counts its rejected lines on standard error', (flags) => {
  const ending = (input) => {
    const { status, stderr } = call([...RACE, ...flags], { input });
    return [status, stderr];
  };
  expect(ending('look\nroll\n')).toEqual([0, '']);
  expect(ending('# one\n\nfly\nroll\n')).toEqual([
    0,
    '1 line was rejected. It was line 3: "fly" is not a choice here.\n',
  ]);
  expect(ending('look\nfly\nroll\nswim\nquit\n')).toEqual([
    0,
    '2 lines were rejected. The first was line 2: "fly" is not a choice here.\n',
  ]);
});

describe("a user's game whose ids could mislead", () => {
  /** Each choice scores its row's number. */
  const play = (ids, input) => {
    const file = join(tempFolder(), 'game.mjs');
    writeFileSync(
      file,
      `import { defineGame, Game } from 'monster-quest/kit';
      class Count extends Game {
        actions() {
          return ${JSON.stringify(ids)}.map((id, row) => ({ id, label: 'Take ' + id, take: () => { this.state.n += row + 1; } }));
        }
        draw() { return []; }
        score() { return this.state.n; }
        ending() {}
      }
      export default defineGame({ title: 'Count', goal: 'Count.', game: Count, setUp: () => ({ n: 0 }) });`,
    );
    const { stdout, stderr } = run([file, '--json'], { input });
    return [jsonLines(stdout).map(({ view }) => view.score), stderr];
  };

  test("a # inside a choice's name begins no comment", () => {
    const input = 'slot#1\nTake Slot#1 # why\nslot # 1\n#slot#1\nslot#2\n';
    expect(play(['slot#1', 'slot'], input)).toEqual([[0, 1, 2, 4, 6], '']);
  });

  test("a number that is an id and another's row takes the id, and says so once", () => {
    expect(play(['2', '1'], '1\n1\n')).toEqual([
      [0, 2, 4],
      '"1" is the id of "Take 1", so that was taken, and not row 1.\n',
    ]);
  });
});
