import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { reviewOf } from '../src/bots/analysis/review.js';
import { restoreGame, startGame } from '../src/index.js';
import { readReplay } from '../src/storage/replays/reader.js';
import { call, jsonLines, run, tempFolder } from './support/command.js';
import { withShippedPack } from './support/pinning.js';
import { GAMES } from './support/playing.js';

const ending = ({ status, turn, view }) => ({ status, turn, score: view.score });

describe.each([
  ['format-1', '1a38ddb898ceb67013ea768060e9825b55b2cbb17b347baa7084af5e1e8bc4e1'],
  ['format-2', 'b8b4e0d40a9ca55ce55902318be5b6785617da11af9cef49694281dc70333f64'],
  ['format-2/pack', 'a5e198d271181cd23326f05bd8ce986b944b878b87572d9e7469dd61ea89c198'],
  ['release-2.0.0', '415c4dac1dd335b7de4cd979e9b0c01ac7a8bb491392c9a029ed2aa910e2e49c'],
])('%s', (name, digest) => {
  const folder = `test/fixtures/${name}`;
  const readJson = (name) => JSON.parse(readFileSync(join(folder, name), 'utf8'));

  /** Whole games: their settings, their choices and how they ended. Some have files too. */
  const pinned = readJson('games.json');
  const withFiles = pinned.filter((game) => game.savedAtTurn);

  function copyOfHome() {
    const home = tempFolder();
    cpSync(join(folder, 'home'), home, { recursive: true });
    return home;
  }

  test('the fixtures are as they were written', () => {
    const hash = createHash('sha256');
    const paths = readdirSync(folder, { recursive: true }).map(
      (path) => `${folder}/${path.replaceAll('\\', '/')}`,
    );
    for (const path of paths.sort())
      if (statSync(path).isFile()) hash.update(path).update(readFileSync(path));
    expect(hash.digest('hex')).toBe(digest);
  });

  test.each(pinned)(
    '$mode with seed $options.seed is still the same game',
    ({ mode, options, choices, end, scores }) => {
      const game = startGame(mode, withShippedPack(options));
      const seen = choices.split(' ').map((choice) => game.play(choice).view.score);
      expect(seen.join(' ')).toBe(scores);
      expect(ending(game.frame())).toEqual(end);
    },
  );

  describe.each(withFiles)(
    'the files of $mode',
    ({ mode, name = mode, options, choices, end, savedAtTurn }) => {
      const rest = choices.split(' ').slice(savedAtTurn);

      test('the save resumes, and plays on to the same end', () => {
        const frames = jsonLines(
          call(['resume', name, '--json'], { home: copyOfHome(), input: rest.join('\n') }).stdout,
        );
        expect([frames[0].turn, ending(frames.at(-1))]).toEqual([savedAtTurn, end]);
      });

      test("the library's snapshot does too", () => {
        const game = restoreGame(readJson(`${name}.snapshot.json`));
        for (const choice of rest) game.play(choice);
        expect(ending(game.frame())).toEqual(end);
      });

      test('the replay opens whole, and verifies', () => {
        const replay = join(folder, `${name}.replay.jsonl`);
        const frames = jsonLines(call(['replay', replay, '--json']).stdout);
        expect([frames.length, ending(frames.at(-1))]).toEqual([end.turn + 1, end]);
        for (const flags of [[], ['--verify']]) {
          expect(call(['replay', replay, ...flags])).toMatchObject({ status: 0, stderr: '' });
        }
      });

      test('the replay can be reviewed', () => {
        const review = reviewOf(readReplay(join(folder, `${name}.replay.jsonl`), GAMES), 1);
        expect((review.winChance ?? review.expectedScore).at(-1).turn).toBe(end.turn);
        expect(review.notCovered ?? '').not.toMatch('left out');
      });

      test('the score is on the table', () => {
        const flags = name === mode ? [] : ['--pack', name];
        const [{ scores }] = jsonLines(
          call(['scores', mode, ...flags, '--json'], { home: copyOfHome() }).stdout,
        );
        expect(scores).toMatchObject([
          { seed: options.seed, score: end.score, result: end.status, turns: end.turn },
        ]);
      });
    },
  );
});

test("a replay of a user's game opens without its code, and verifies with it", () => {
  const [replay, game] = ['mine.replay.jsonl', 'mine.js'].map(
    (name) => `./test/fixtures/format-2/own-game/${name}`,
  );
  const frames = jsonLines(call(['replay', replay, '--json']).stdout);
  expect([frames.length, frames[4].events[0].text]).toEqual([5, 'You hit the Rat for 2. It falls!']);
  expect(run(['replay', replay, '--verify', '--game', game])).toMatchObject({ status: 0, stderr: '' });
});

test('records open with nothing else beside them', () => {
  const home = tempFolder();
  cpSync('test/fixtures/format-2/records-home', home, { recursive: true });
  const { stdout, stderr } = call(['records', '--json'], { home });
  const [{ feats, endings, bestiary, difficulties }] = jsonLines(stdout);
  expect(stderr).toBe('');
  expect(feats).toContainEqual(expect.objectContaining({ id: 'night-owl', earned: true }));
  expect(endings.found).toMatchObject([{ id: 'space-dawn' }]);
  expect(bestiary.found).toContainEqual(expect.objectContaining({ id: 'skeletor', met: 1, beaten: 1 }));
  expect(difficulties).toContainEqual({ mode: 'dungeon', rules: 'deep', beaten: 2, levels: 5 });
});

describe('the data folder of release 2.0.0', () => {
  const inCopy = (args, input = '') => {
    const home = tempFolder();
    cpSync('test/fixtures/release-2.0.0/home', home, { recursive: true });
    const { stdout, stderr } = call([...args, '--json'], { home, input });
    expect(stderr).toBe('');
    return { home, lines: jsonLines(stdout) };
  };

  test("keeps a race's winner and rounds", () => {
    const [{ scores }] = inCopy(['scores', 'monster-run']).lines;
    expect(scores).toContainEqual(expect.objectContaining({ seed: 'race', raceWinner: 'you', rounds: 11 }));
  });

  test('keeps the wins in its packs, and their monsters', () => {
    const [{ packs, bestiary }] = inCopy(['records']).lines;
    const won = packs.filter(({ beaten }) => beaten === 1).map(({ id }) => id);
    expect(won.sort()).toEqual(['closing-time', 'four-aunts', 'hard-cash', 'the-undermarket']);
    expect(bestiary.found).toContainEqual(expect.objectContaining({ pack: 'four-aunts' }));
  });

  test('keeps the turn that another try went back to', () => {
    const { home, lines } = inCopy(['resume', 'retry'], '1');
    const { retriedAt, snapshot } = JSON.parse(readFileSync(join(home, 'saves/retry.json'), 'utf8'));
    expect([lines[0].turn, retriedAt, snapshot.turn]).toEqual([207, 207, 208]);
    const verdict = call(['replay', 'test/fixtures/release-2.0.0/retry.replay.jsonl', '--verify']);
    expect(verdict).toMatchObject({ status: 0, stderr: '' });
  });

  test('remembers its seeds with no save or score beside them', () => {
    const home = tempFolder();
    cpSync('test/fixtures/release-2.0.0/home/seeds', join(home, 'seeds'), { recursive: true });
    const start = (seed) =>
      call(['monster-run', '--rules', 'deep', '--seed', seed, '--save', seed], { home });
    expect(['race', 'fresh'].map((seed) => /practice/.test(start(seed).stdout))).toEqual([true, false]);
  });
});
