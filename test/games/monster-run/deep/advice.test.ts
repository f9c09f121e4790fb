import fc from 'fast-check';
import { isAvailable } from '../../../../src/engine/choices.js';
import { plainText } from '../../../../src/engine/line.js';
import { fuzzing } from '../../../support/fuzz.js';
import { botOf, seeds, stepsOf } from '../../../support/playing.js';
import { deep, night, onBoard, REWARDS } from './night.js';

const FACES = [1, 2, 3, 4, 5, 6];
const ROLLS = FACES.flatMap((one) => FACES.map((other) => [one, other].sort()));

/** The expected score of the best of `choicesIn(frame)`, by playing the real game. It shares no code with the solver. */
function exactScore(ruleset, choicesIn) {
  const fresh = ruleset.start({ seed: 'exact' }).snapshot();
  const known = new Map();
  const remembered = (state, compute) => {
    const key = Object.values(state).join();
    if (!known.has(key)) known.set(key, compute());
    return known.get(key);
  };
  // A game that is set up skips the check of a saved one, which would take most of the time.
  const gameAt = (state) => ruleset.parts.createGame({ ...fresh, state });
  const dealing = (state) =>
    remembered(
      { ...state, dice: null },
      () => ROLLS.reduce((sum, dice) => sum + deciding({ ...state, dice }), 0) / 36,
    );
  const deciding = (state) =>
    remembered(state, () => {
      const values = choicesIn(gameAt(state).frame()).map((choice) => {
        const game = gameAt(state);
        game.play(choice);
        const { state: next } = game.snapshot();
        return next.phase === 'over' ? next.score : (next.phase === 'move' ? dealing : deciding)(next);
      });
      return Math.max(...values);
    });
  return dealing(fresh.state);
}

const byBot =
  (name, ruleset = deep) =>
  (frame) => [botOf(ruleset, name)(frame)];
const solved = (board, pack) =>
  onBoard(board, pack)
    .advisor.solutionOf(board)
    .expectedBeforeDice(night(board, {}, pack).frame());

test.each([
  ['S1F', '2.916667', '2.916667'],
  ['Sp3c3p3c2211F', '3.441630', '4.880827'],
  ['S.c.1.p.2..c3.1.p..2.c.3..1p.2..3.c.1.2F', '4.313153', '8.939610'],
])('on %s greedy expects %s and best %s', (board, byGreedy, byBest) => {
  expect(exactScore(onBoard(board), byBot('greedy')).toFixed(6)).toBe(byGreedy);
  expect(solved(board).toFixed(6)).toBe(byBest);
});

test.each([
  ['the real game', undefined],
  ['a pack with prizes and rides', REWARDS],
])('no way of playing %s does better than best', (_, pack) => {
  const tiles = fc.string({ unit: fc.constantFrom(...'.cp123'), maxLength: 11, size: 'max' });
  const property = fc.property(tiles, (inner) => {
    const board = `S${inner}F`;
    const ruleset = onBoard(board, pack);
    const optimum = exactScore(ruleset, ({ choices }) => choices.filter(isAvailable).map(({ id }) => id));
    expect(solved(board, pack)).toBeCloseTo(optimum, 9);
    expect(exactScore(ruleset, byBot('best', ruleset))).toBeCloseTo(optimum, 9);
  });
  fc.assert(property, fuzzing(6));
});

test('with more to lose, best hurries', () => {
  const choiceWith = (score) =>
    deep.advisor.hint(night('S1......F', { dice: [1, 6], roundsLeft: 3, score }).frame()).choice;
  expect([0, 200].map(choiceWith)).toEqual(['low', 'high']);
});

test('a hint gives the worth of each die', () => {
  expect(deep.advisor.hint(night('S.F', { dice: [1, 2], score: 2 }).frame()).reason).toBe(
    'Move by the high die: with best play your final score averages 5.00, against 0.00 for the low die.',
  );
});

test('a review adds up from before the first dice, and finds no fault in best play', () => {
  for (const [index, seed] of seeds(6).entries()) {
    const steps = stepsOf(deep, seed, index % 2 ? 'best' : 'random');
    const { luck, decisionCost, missteps } = deep.advisor.review(steps);
    expect(solved(steps[0].before.view.board) + luck - decisionCost).toBeCloseTo(
      steps.at(-1).after.view.score,
      7,
    );
    expect(missteps.length > 0).toBe(index % 2 === 0);
  }
});

test('the round shown is the number of times that the dice have been rolled, in a win or a loss', () => {
  const games = seeds(10).map((seed) => stepsOf(deep, seed, 'random'));
  expect(new Set(games.map((steps) => steps.at(-1).after.status))).toEqual(new Set(['won', 'lost']));
  for (const steps of games) {
    let rolls = 0;
    for (const frame of [steps[0].before, ...steps.map(({ after }) => after)]) {
      if (frame.phase === 'move') rolls++;
      expect(deep.presenter.roundOf(frame)).toBe(rolls);
    }
  }
});

test('a review counts rounds, as the game does', () => {
  const steps = stepsOf(deep, 'seed-0', 'random');
  const roundAt = (turn) => steps.slice(0, turn).filter(({ before }) => before.phase === 'move').length;
  const { missteps, highlights } = deep.advisor.review(steps);
  expect(missteps).toHaveLength(3);
  expect(missteps.map(({ round }) => round)).toEqual(missteps.map(({ turn }) => roundAt(turn)));
  const [, round, low, high] = highlights[1]
    .match(/^Worst luck, round (\d+): rolling (\d) and (\d)/)
    .map(Number);
  const openings = steps.filter(({ before }) => before.phase === 'move');
  expect(openings[round - 1].before.view.dice).toEqual([low, high]);
});

describe('the chance of getting home', () => {
  const frameOf = (board, state) => night(board, state).frame();
  const stakesIn = (frame) => deep.presenter.transcript(frame).at(-1);

  test('is exact', () => {
    // One round is left after this. From 6 tiles away it takes a 6, which is 11 in 36; from 3, it is 32 in 36.
    const frame = frameOf('S......F', { dice: [1, 4], roundsLeft: 2 });
    expect(stakesIn(frame)).toContain('low die 31%, high die 89%');
  });

  test('counts a monster that sends you back', () => {
    const frame = frameOf('S..3...F', { dice: [1, 3], roundsLeft: 2 });
    expect(stakesIn(frame)).toContain('low die 31%, high die 0%');
    expect(['low', 'high'].map((id) => deep.presenter.isSureLoss(frame, id))).toEqual([false, true]);
  });

  test('is none after a fight that ends in the dawn', () => {
    const run = night('S...3..F', { dice: [1, 4], roundsLeft: 2 });
    const frame = run.play('high');
    expect(frame.choices.map(({ detail }) => detail)).toEqual([
      undefined,
      'back 4, then DAWN',
      'back 3 tiles',
    ]);
    expect(['fight', 'run'].map((id) => deep.presenter.isSureLoss(frame, id))).toEqual([true, false]);
  });

  test('is given by a review where a mistake lowered it, and not where one was too careful', () => {
    const textOf = (board, state, choice, ...dice) => {
      const run = night(board, state);
      const before = run.frame();
      return deep.advisor.review([{ before, choice, after: run.play(choice, ...dice) }]).missteps[0].text;
    };
    expect(textOf('S......F', { dice: [1, 4], roundsLeft: 2 }, 'low', 1, 2)).toContain(
      'home from 89% to 31%.',
    );
    expect(textOf('S1.....F', { dice: [1, 6], roundsLeft: 3 }, 'high', 1, 2)).not.toContain('getting home');
  });

  test('says so when there is none', () => {
    expect(stakesIn(frameOf('S......F', { dice: [1, 4], roundsLeft: 1 }))).toContain('out of reach');
  });
});

describe('the screen plays through', () => {
  const automatic = (frame) => deep.presenter.automaticChoice(frame);

  test('a double, and dice that both lead home, but no others', () => {
    const choices = [
      [2, 2],
      [5, 6],
      [1, 2],
    ].map((dice) => automatic(night('S....F', { dice }).frame()));
    expect(choices).toEqual(['high', 'high', undefined]);
  });

  test.each([
    ['a fight whose one result was on the row', 'S..1.F', 0, 2, 'fight'],
    ['no fight for which a treat is in hand', 'S..1.F', 1, 2, undefined],
    ['a better treat', 'S..p.F', 1, 2, 'take'],
    ['a treat that is no better', 'S..c.F', 1, 2, 'ignore'],
  ])('%s', (_, board, treat, roundsLeft, choice) => {
    expect(automatic(night(board, { dice: [3, 6], treat, roundsLeft }).play('low'))).toBe(choice);
  });

  test('the rest of a night that is lost whatever is chosen', () => {
    const run = night('S1......F', { dice: [1, 4], treat: 1, roundsLeft: 1 });
    expect([run.frame(), run.play('low')].map(automatic)).toEqual(['high', 'fight']);
  });

  test('no fight from which running is the shorter retreat', () => {
    expect(automatic(night('S...3..F', { dice: [1, 4], roundsLeft: 2 }).play('high'))).toBeUndefined();
  });

  test('nothing that the review would blame', () => {
    const frames = seeds(30).flatMap((seed) => stepsOf(deep, seed, 'random').map(({ before }) => before));
    const costs = frames
      .filter(automatic)
      .map((frame) => deep.advisor.yardstick().costOf(automatic(frame), frame));
    expect(costs.length).toBeGreaterThan(50);
    expect(new Set(costs)).toEqual(new Set([0]));
  });
});

test("the old menu is gone before the next round's dice tumble", () => {
  const run = night('S......F', { dice: [1, 2] });
  const beats = deep.presenter.animate(run.frame(), run.play('high', 3, 4), { columns: 80, rows: 24 });
  expect(beats.map(({ showsNextTurn }) => showsNextTurn === true)).toEqual([
    false,
    false,
    ...Array(5).fill(true),
  ]);
});

test('both dice stay in sight at a monster, each with its use', () => {
  const frame = night('S...3..F', { dice: [1, 4] }).play('high');
  const picture = deep.presenter.scene(frame, { columns: 80, rows: 24 }).picture.map(plainText);
  const pipsFrom = (column) =>
    picture
      .map((row) => row.slice(column, column + 9))
      .join('')
      .match(/●/g).length;
  expect([pipsFrom(0), pipsFrom(10), picture[4].slice(0, 19)]).toEqual([4, 1, '╰─move──╯ ╰─fight─╯']);
});

test('a save whose score could outgrow its file is refused, and the highest that is not plays on', () => {
  const withScore = (score) => night('S1.F', { dice: [1, 6], roundsLeft: 2, score });
  expect(() => withScore(999)).toThrow('The score is too high');
  expect(() => night('S1.F', { dice: [1, 6], treat: 999 })).toThrow('The treat is too large');
  expect(withScore(820).play('high').view.score).toBeGreaterThan(820);
});
