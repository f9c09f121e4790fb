import { plainText } from '../../../../src/engine/line.js';
import { PACK_FORMATS } from '../../../../src/games/index.js';
import format from '../../../../src/games/monster-run/deep/pack.js';
import { describeConformance } from '../../../support/conformance.js';
import { night, REWARDS, withPack } from './night.js';

const WINDOW = { columns: 80, rows: 24 };
const { presenter } = withPack(REWARDS);

const nightWithRewards = (board, state) => night(board, state, REWARDS);
const texts = ({ events }) => events.map(({ text }) => text);

describe('a prize', () => {
  test('is shown before the move, and is paid even on a tie', () => {
    const run = nightWithRewards('S3.....F', { dice: [1, 5], roundsLeft: 3 });
    expect(run.details()[0]).toBe('Vampire: score 7');
    run.play('low');
    expect(run.play('fight', 1, 2).view).toMatchObject({ score: 7, position: 1 });
  });

  test('is not paid for a loss', () => {
    const run = nightWithRewards('S3.....F', { dice: [1, 4], roundsLeft: 3 });
    run.play('low');
    expect(run.play('fight', 1, 2).view).toMatchObject({ score: 0, position: 0 });
  });

  test('needs room in a save', () => {
    const withScore = (score) => nightWithRewards('S3.F', { dice: [1, 6], roundsLeft: 2, score });
    expect(() => withScore(807)).toThrow('The score is too high');
    expect(withScore(806).frame().view.score).toBe(806);
  });
});

describe('a ride', () => {
  test('follows a win, and the tile where it ends does nothing', () => {
    const run = nightWithRewards('S2....3...F', { dice: [1, 5], roundsLeft: 3 });
    expect(run.details()[0]).toBe('Werewolf: score 1, ride 5');
    run.play('low');
    const frame = run.play('fight', 1, 2);
    expect(frame).toMatchObject({ phase: 'move', view: { position: 6, score: 1, roundsLeft: 2 } });
    expect(texts(frame)).toContain('The Werewolf carries you to tile 6.');
  });

  test('does not follow a loss', () => {
    const run = nightWithRewards('S.2.......F', { dice: [2, 3], roundsLeft: 3 });
    run.play('low');
    expect(run.play('fight', 1, 2).view.position).toBe(1);
  });

  test('can end at home, even in the last round', () => {
    const run = nightWithRewards('S.2...F', { dice: [2, 5], roundsLeft: 1 });
    expect(run.details()[0]).toBe('Werewolf: score 1, ride home');
    expect(presenter.transcript(run.frame()).at(-1)).toContain('low die 100%, high die 0%');
    run.play('low');
    expect(run.play('fight')).toMatchObject({ status: 'won', view: { position: 6, score: 4 } });
  });

  test('keeps the dawn off for as long as one could still reach home', () => {
    const leaving = (tiles) => nightWithRewards(`S${'.'.repeat(tiles)}F`, { dice: [1, 2], roundsLeft: 2 });
    expect([leaving(11).details()[0], leaving(12).details()[0]]).toEqual(['empty', 'empty, then DAWN']);
  });

  test('counts when a pack is checked', () => {
    const examined = (pack) => {
      const { content } = format.read({
        ...pack,
        board: 'S.2....F',
        night: { pace: { rounds: 1, tiles: 60 } },
      });
      return format.rules.examine(content);
    };
    expect(examined(REWARDS)).toEqual({ isWinnable: true });
    expect(examined({}).obstacle.message).toBe('home is too far for the night');
  });
});

test('the rules, the odds and the legend all give the rewards', () => {
  const frame = nightWithRewards('S23F').frame();
  expect(presenter.rules().join(' ')).toMatch(
    /prize.*: 1 for a Ghost and 7 for a Vampire.*ride.*5 tiles on a Werewolf/,
  );
  for (const lines of [presenter.pages(frame)[0].lines, presenter.scene(frame, WINDOW).status])
    expect(lines.map(plainText).join('\n')).toMatch(
      /Ghost, power 2, prize 1, ride 2.*Werewolf, power 4, ride 5/s,
    );
  expect(presenter.scene(frame, WINDOW).status.filter((line) => plainText(line).length > 44)).toEqual([]);
});

test.each([
  ['rode 5 on a Werewolf', REWARDS, 'fight'],
  ['ran from a Werewolf', { runBack: 0 }, 'run'],
])('a rival is said to have done what it did: %s', async (told, pack, choice) => {
  const run = night('S2........F', { dice: [1, 5], roundsLeft: 3 }, pack);
  const before = run.play('low');
  const after = run.play(choice, 1, 2);
  const standing = { name: 'Bot', frame: after, lastGo: [{ before, choice, after }], isNews: true };
  const beside = await withPack(pack).presenter.besideRival(() => standing);
  expect(beside.transcript(before).at(-1)).toContain(`Rival Bot ${told}:`);
});

test('running that gives up no tiles is called staying', () => {
  const run = night('S...3....F', { dice: [1, 4], roundsLeft: 3 }, { runBack: 0 });
  expect(run.details()[1]).toBe('Vampire: back 4; or stay');
  run.play('high');
  expect(run.details()[2]).toBe('stay on this tile');
  expect(texts(run.play('run', 1, 2))).toContain('You stay on tile 4.');
});

test.each([
  [1, 'Vampire: back 4; with candy, back 3; or run 1'],
  [3, 'Vampire: back 4; with candy, back 3'],
])('with a treat in hand, a run of %i is shown only if it is the shortest retreat', (runBack, detail) => {
  const run = night('S...3....F', { dice: [1, 4], roundsLeft: 3, treat: 1 }, { runBack });
  expect(run.details()[1]).toBe(detail);
});

test('the classic rules take no rewards', () => {
  const { mistakes } = PACK_FORMATS.read({ game: 'monster-run', monsters: { ghost: { ride: 2 } } });
  expect(mistakes).toHaveLength(1);
});

describeConformance(withPack(REWARDS), 3);
