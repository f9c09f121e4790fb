import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { restoreGame, startGame } from '../src/index.js';
import { jsonLines, run, tempFolder } from './support/command.js';

const ending = ({ status, turn, view }) => ({ status, turn, score: view.score });

describe.each([
  [1, '1a38ddb898ceb67013ea768060e9825b55b2cbb17b347baa7084af5e1e8bc4e1'],
  [2, '3e3059b20df0a7ae385a362567d3485c68c296d09b9e7426b64e461e9096917d'],
])('format %i', (format, digest) => {
  const folder = `test/fixtures/format-${format}`;
  const readJson = (name) => JSON.parse(readFileSync(join(folder, name), 'utf8'));

  /** Whole games: their settings, their choices and how they ended. The first of each mode has files too. */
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
      const game = startGame(mode, options);
      const seen = choices.split(' ').map((choice) => game.play(choice).view.score);
      expect(seen.join(' ')).toBe(scores);
      expect(ending(game.frame())).toEqual(end);
    },
  );

  describe.each(withFiles)('the files of $mode', ({ mode, options, choices, end, savedAtTurn }) => {
    const rest = choices.split(' ').slice(savedAtTurn);

    test('the save resumes, and plays on to the same end', () => {
      const frames = jsonLines(
        run(['resume', mode, '--json'], { home: copyOfHome(), input: rest.join('\n') }).stdout,
      );
      expect([frames[0].turn, ending(frames.at(-1))]).toEqual([savedAtTurn, end]);
    });

    test("the library's snapshot does too", () => {
      const game = restoreGame(readJson(`${mode}.snapshot.json`));
      for (const choice of rest) game.play(choice);
      expect(ending(game.frame())).toEqual(end);
    });

    test('the replay opens whole, and verifies', () => {
      const replay = join(folder, `${mode}.replay.jsonl`);
      const frames = jsonLines(run(['replay', replay, '--json']).stdout);
      expect([frames.length, ending(frames.at(-1))]).toEqual([end.turn + 1, end]);
      for (const flags of [[], ['--verify'], ['--review']]) {
        expect(run(['replay', replay, ...flags])).toMatchObject({ status: 0, stderr: '' });
      }
    });

    test('the score is on the table', () => {
      const [{ scores }] = jsonLines(run(['scores', mode, '--json'], { home: copyOfHome() }).stdout);
      expect(scores).toMatchObject([
        { seed: options.seed, score: end.score, result: end.status, turns: end.turn },
      ]);
    });
  });
});
