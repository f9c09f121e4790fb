import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { Rng } from '../../src/engine/rng.js';
import { Archive } from '../../src/storage/archive.js';
import { readReplay } from '../../src/storage/replays/reader.js';
import { verifyReplay } from '../../src/storage/replays/verifier.js';
import { BIN, environment, jsonLines, run, start, tempFolder } from '../support/command.js';
import { botOf, commandOf, GAMES, turnsOf, viaJson } from '../support/playing.js';
import { filesIn, forgeReplay, textOf } from './support.js';

const KILLS = 200;
const exceptOnWindows = process.platform === 'win32' ? test.skip : test;

const after = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
const essence = ({ turn, status, phase, events, view }) => viaJson({ turn, status, phase, events, view });

/** The unbroken game: its choices, and its Frame at each turn. */
function controlOf(ruleset, seed) {
  const game = ruleset.start({ seed });
  const opening = game.frame();
  const steps = [...turnsOf(game, botOf(ruleset, 'best'))];
  return {
    choices: steps.map(({ choice }) => choice),
    frames: [opening, ...steps.map((step) => step.after)],
  };
}

/** One game, played by a series of processes. Gives how many were killed: at most `allowance`. */
async function playThroughKills(definition, seed, allowance) {
  const rng = Rng.fromSeed(seed, 'kills');
  const { choices, frames } = controlOf(definition.configure(), seed);
  const home = tempFolder();
  const record = join(home, 'game.jsonl');
  const archive = new Archive(GAMES, home);
  const launch = () =>
    archive.slots().length > 0
      ? ['resume', 'one']
      : [...commandOf(definition.configure()), '--seed', seed, '--save', 'one', '--record', record];
  let kills = 0;
  let answered = -1;

  while (answered < choices.length && kills < allowance) {
    const game = start([...launch(), '--json'], { home });
    const hear = async () => {
      const line = await game.nextLine();
      // A kill may cut the last answer short.
      const answer =
        line?.endsWith('}') && line.split('{').length === line.split('}').length && JSON.parse(line);
      if (!answer) return false;
      expect(essence(answer)).toEqual(essence(frames[answer.turn]));
      expect(answer.turn).toBeGreaterThanOrEqual(answered);
      answered = answer.turn;
      return true;
    };
    // A start that is killed before its first save is another game, whose files would rightly be kept too.
    if (rng.happens(0.15) && answered >= 0) await after(rng.fraction() * 150);
    else if (await hear()) {
      const stride = Math.ceil(rng.fraction() * (2 + choices.length / 20));
      for (const choice of choices.slice(answered, answered + stride)) {
        game.send(choice);
        if (rng.happens(0.3)) await after(0);
      }
      if (rng.happens(0.5)) await hear();
      await after(rng.fraction() * 6);
    }
    game.child.kill('SIGKILL');
    while (await hear());
    const { signal, stderr } = await game.ended;
    expect(stderr).toBe('');
    if (signal) kills++;

    if (answered < 0) continue;
    const [slot] = archive.slots();
    expect(slot).toMatchObject({ inUse: false });
    const recorded = readReplay(record, GAMES).steps.map(({ choice }) => choice);
    expect(Math.min(slot.turn, recorded.length)).toBeGreaterThanOrEqual(answered);
    expect(recorded).toEqual(choices.slice(0, recorded.length));
  }

  const rest = choices.slice(archive.slots()[0]?.turn ?? 0);
  const { stdout } = run([...launch(), '--json'], { home, input: rest.join('\n') });
  expect(essence(jsonLines(stdout).at(-1))).toEqual(essence(frames.at(-1)));
  const whole = readReplay(record, GAMES);
  expect(whole.steps.map(({ choice }) => choice)).toEqual(choices);
  expect(verifyReplay(whole)).toBeUndefined();
  const { entries } = archive.scores(definition.id);
  expect(entries).toMatchObject([{ score: frames.at(-1).view.score, turns: choices.length }]);
  const name = `${entries[0].gameId}.json`;
  const score = join('scores', definition.id, name);
  expect(filesIn(home)).toEqual([
    'game.jsonl',
    join('private', name),
    join('records', name),
    join('saves', 'one.json'),
    score,
    expect.stringMatching(/^seeds/),
  ]);
  return kills;
}

test.concurrent.each(GAMES)(
  `$title loses no answered move to its share of ${KILLS} kills`,
  async (definition) => {
    let allowance = Math.ceil(KILLS / GAMES.length);
    for (let game = 0; allowance > 0; game++)
      allowance -= await playThroughKills(definition, `kill-${game}`, allowance);
  },
);

test('of four processes that start on one slot together, exactly one plays', async () => {
  const home = tempFolder();
  for (const args of [['monster-run', '--save', 'one'], ['resume', 'one'], ['resume']]) {
    const games = Array.from({ length: 4 }, () => start([...args, '--json'], { home }));
    const answers = await Promise.all(games.map((game) => game.nextLine()));
    for (const [index, { child }] of games.entries()) if (answers[index]) child.kill('SIGKILL');
    const refused = (await Promise.all(games.map(({ ended }) => ended))).filter(({ signal }) => !signal);
    expect(refused).toEqual(
      Array(3).fill({
        status: 2,
        signal: null,
        stderr: expect.stringMatching(/is in use|holds an unfinished/),
      }),
    );
  }
});

test('games that end at once all get their scores and records', async () => {
  const home = tempFolder();
  const games = ['a', 'b', 'c', 'd'].map((name) =>
    start(['monster-run', '--board', 'S.F', '--seed', '1', '--save', name, '--name', name, '--json'], {
      home,
    }),
  );
  await Promise.all(games.map((game) => game.nextLine()));
  for (const { child } of games) child.stdin.end('roll\nroll\n');
  await Promise.all(games.map(({ ended }) => ended));
  const { entries } = new Archive(GAMES, home).scores('monster-run');
  expect(entries.map(({ name }) => name).sort()).toEqual(['a', 'b', 'c', 'd']);
  expect(filesIn(join(home, 'records'))).toEqual(entries.map(({ gameId }) => `${gameId}.json`).sort());
});

test('a small replay that unfolds past the limit is refused in little memory', () => {
  const record = join(tempFolder(), 'game.jsonl');
  run(['monster-run', '--record', record]);
  forgeReplay(record, (lines) => {
    lines[1].frame.events = Array(2000).fill({ type: 'ran', text: '' });
    for (let turn = 1; turn < 2500; turn++) lines.push({ choice: 'roll', changes: { turn } });
  });
  const { status, stderr } = run(['replay', record], { env: { NODE_OPTIONS: '--max-old-space-size=48' } });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(/over the limit/) });
});

exceptOnWindows('a write that the system cuts short is a failure, and the last good save stays', () => {
  const home = tempFolder();
  const save = join(home, 'saves', 'one.json');
  run(['dungeon', '--seed', '1', '--save', 'one'], { home });
  const before = textOf(save);
  const command = ['-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, BIN, 'resume', '--json'];
  const options = { input: 'right\n', env: environment({ home }), encoding: 'utf8' };
  const { status, stdout, stderr } = spawnSync('sh', command, options);
  expect(status).toBe(1);
  expect(stderr).toContain(save);
  expect(jsonLines(stdout).map(({ turn }) => turn)).toEqual([0]);
  expect([textOf(save), filesIn(home)]).toEqual([
    before,
    [join('saves', 'one.json'), expect.stringMatching(/^seeds/)],
  ]);
});
