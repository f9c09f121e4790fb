import { jest } from '@jest/globals';
import { frameBefore, judgeInSteps } from '../../src/bots/analysis/judge.js';
import { gradeOf } from '../../src/bots/analysis/report.js';
import { reviewInSteps, reviewOf, runToEnd } from '../../src/bots/analysis/review.js';
import { turningPoints } from '../../src/bots/analysis/turning-points.js';
import { InputError } from '../../src/engine/errors.js';
import { botOf, RULESETS, rulesetOf, seeds, stepsOf, turnsOf, viaJson } from '../support/playing.js';
import { climbing, LENGTH } from './analysis-game.js';

const BUDGET = 60_000;

const played = (ruleset, seed, bot, limit) => {
  const game = Object.assign(ruleset.start({ seed }), { settings: { seed } });
  return { ruleset, settings: { seed }, steps: [...turnsOf(game, bot, limit)] };
};

/** `choices` are by the turn that they make. On other turns the player makes the `usual` one. */
const climb = (chance, seed, choices = {}, usual = 'good') =>
  played(climbing(chance), seed, ({ turn }) => choices[turn + 1] ?? usual);

const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;
const trueChance = ({ steps }, turn) => steps[turn].before.view.chance;

describe('a mistake', () => {
  const harmless = { 2: 'harmless', 8: 'harmless', 13: 'harmless', 21: 'slip', 33: 'harmless' };
  const games = seeds(6).map((seed) => climb(0.9, seed, { ...harmless, 5: 'blunder' }));
  const reviews = games.map((game) => reviewOf(game, BUDGET));

  test('is found among harmless choices, which are not named, and its cost is about right', () => {
    for (const { missteps } of reviews)
      expect(missteps).toMatchObject([{ turn: 5, choice: 'blunder', better: 'good' }]);
    expect(Math.abs(mean(reviews.map(({ missteps }) => missteps[0].cost)) - 54)).toBeLessThan(7);
  });

  test('is told with both figures, and with no reason that was not checked', () => {
    const [{ text, cost, evidence }] = reviews[0].missteps;
    const [high, low] = [evidence.winsAfterBetter, evidence.winsAfterChoice].map((wins) =>
      Math.round((100 * wins) / evidence.games),
    );
    expect(text).toBe(
      `You chose blunder over good. good wins ${high}% of games from here; blunder wins ${low}%.`,
    );
    expect(cost).toBe(high - low);
    expect(reviews[0].notCovered).toMatch('estimates');
  });

  test('has a point of the curve on each side, and luck makes up the rest of the result', () => {
    for (const { winChance, luck, decisionCost } of reviews) {
      expect(winChance.map(({ turn }) => turn)).toEqual([0, 4, 5, 15, 30, LENGTH]);
      expect(100 * winChance[0].chance + luck - decisionCost).toBeCloseTo(100 * winChance.at(-1).chance);
    }
  });

  test('is listed after a costlier one, which says so if it loses at once', () => {
    const { missteps } = reviewOf(climb(1, 'a', { 3: 'wobble', 6: 'fatal' }), BUDGET);
    expect(missteps.map(({ turn }) => turn)).toEqual([6, 3]);
    expect(missteps[0].text).toMatch(/fatal wins 0%\. fatal lost the game at once\.$/);
  });

  test('is found even if luck undid it at once', () => {
    const gambles = seeds(40).map((seed) => climb(1, seed, { 33: 'gamble' }));
    const lucky = gambles.find(({ steps }) => steps.at(-1).after.status === 'won');
    expect(reviewOf(lucky, BUDGET)).toMatchObject({
      grade: expect.stringMatching(/[CD]/),
      missteps: [
        {
          turn: 33,
          text: expect.stringMatching(/After gamble, \d+ of \d+ playouts were lost within 5 turns/),
        },
      ],
    });
  });

  test('is not named in a position that is lost either way', () => {
    const review = reviewOf(climb(0.03, 'a', { 5: 'blunder', 7: 'fatal' }), BUDGET);
    expect(review.missteps).toEqual([]);
    expect(review.notCovered).toMatch('seldom wins');
  });

  test('lets any other choice be judged by the same games', () => {
    const [game, [misstep]] = [games[0], reviews[0].missteps];
    const judged = (choice) => runToEnd(judgeInSteps(game, viaJson(misstep), choice));
    expect(frameBefore(game, misstep)).toEqual(game.steps[4].before);
    expect(judged('harmless')).toMatchObject({ verdict: 'good', cost: 0 });
    expect(judged('blunder')).toMatchObject({ verdict: 'poor', cost: misstep.cost });
    expect(['good', 'wobble', 'fatal'].map((choice) => judged(choice).verdict)).toEqual([
      'good',
      'partial',
      'poor',
    ]);
  });
});

describe('the grade', () => {
  test('is A for perfect play, won or lost, and the curve follows the true chance', () => {
    const games = seeds(8).map((seed) => climb(0.5, seed));
    expect(new Set(games.map(({ steps }) => steps.at(-1).after.status)).size).toBe(2);
    const errors = games.flatMap((game) => {
      const review = reviewOf(game, BUDGET);
      expect(review).toMatchObject({ unit: 'win chance', grade: 'A', decisionCost: 0, missteps: [] });
      return review.winChance.slice(0, -1).map(({ turn, chance }) => chance - trueChance(game, turn));
    });
    expect(mean(errors.map(Math.abs))).toBeLessThan(0.07);
  });

  test('is low for a game thrown away by slips that are each too small to prove', () => {
    for (const seed of seeds(3)) expect(reviewOf(climb(0.9, seed, {}, 'slip'), BUDGET).grade).toMatch(/[DE]/);
  });

  test('does not blame a loss on a few harmless choices', () => {
    const games = seeds(12).map((seed) =>
      climb(0.7, seed, { 3: 'harmless', 24: 'harmless', 38: 'harmless' }),
    );
    const lost = games.filter(({ steps }) => steps.at(-1).after.status === 'lost');
    expect(new Set(lost.map((game) => reviewOf(game, BUDGET).grade))).toEqual(new Set('A'));
  });

  test('does not count a win that was staked on purpose', () => {
    const review = reviewOf(climb(1, 'a', { 31: 'stake' }), BUDGET);
    expect(review).toMatchObject({ grade: 'A', missteps: [], decisionCost: 0 });
    expect(review.highlights.at(-1)).toMatch(
      /^On turn 31, you staked your win to play on, with a chance of about [234]\d%/,
    );
  });

  test('goes by the share of the best chance that was given up', () => {
    expect([0, 0.15, 0.3, 0.5, 0.8].map((cost) => gradeOf(cost, 0.9)).join('')).toBe('ABCDE');
    expect([gradeOf(0.3, 0.35), gradeOf(0.01, 0.01)]).toEqual(['E', 'A']);
  });
});

test("a rise is put down to luck alone only if every choice was the hint's", () => {
  const told = (choices) => reviewOf(climb(0.3, 'a', choices), BUDGET).summary[1];
  expect(told({})).toMatch(/, and luck (added|took away) /);
  expect(told({ 5: 'inspired' })).toMatch(/, and luck, with any choices that beat the hint's, /);
});

test('a turning point is a change beyond the noise, over the shortest stretch that holds it', () => {
  const turnsIn = (error, chances) =>
    turningPoints(chances.map((chance, turn) => ({ turn, chance, error }))).map(({ from, to }) => [
      from.turn,
      to.turn,
    ]);
  const chances = [0.9, 0.88, 0.89, 0.6, 0.3, 0.31, 0.3, 0.7, 0.72];
  expect(turnsIn(0.05, chances)).toEqual([
    [2, 4],
    [6, 7],
  ]);
  expect(turnsIn(0.15, chances)).toEqual([]);
});

describe('a game whose playouts are slow', () => {
  // As in the slowest packs, the budget buys about 120 playouts from the opening, and many choices need testing.
  const slowGame = (seed) =>
    played(climbing(0.8, 200), seed, ({ turn }) => (turn % 20 ? 'good' : 'harmless'));
  const SLOW_BUDGET = 75_000;

  test('has no figure for its chance or its luck until the review is complete', () => {
    const reviews = [...reviewInSteps(slowGame('a'), SLOW_BUDGET)].map(({ review }) => review);
    const words = reviews.flatMap(({ summary, highlights = [] }) => [...summary, ...highlights]);
    expect([...new Set(words)]).toEqual([
      'No clear mistakes so far. The graph is only a rough guess until the review is complete.',
    ]);
  });

  test('is played out 16 times from its opening, early in the review', () => {
    const game = slowGame('a');
    const imagine = jest.spyOn(game.ruleset, 'imagine');
    for (const { done } of reviewInSteps(game, SLOW_BUDGET)) if (done > 0.2) break;
    expect(imagine.mock.calls.filter(([{ turn }]) => turn === 0).length).toBeGreaterThanOrEqual(16);
  });

  test('has a range that holds its true opening chance, however few playouts there were', () => {
    const told = (seed, budget) => reviewOf(slowGame(seed), budget).summary[1];
    const holdsTruth = (text) => {
      const [low, high] = text
        .match(/began between (\d+)% and (\d+)%/)
        .slice(1)
        .map(Number);
      return low <= 80 && high >= 80;
    };
    for (const budget of [3000, 20_000]) {
      const held = seeds(20).filter((seed) => holdsTruth(told(seed, budget)));
      expect(held.length).toBeGreaterThanOrEqual(16);
    }
    expect(told('a', 1)).toMatch(/(added|took away) about \d+0 points, give or take 50\.$/);
  });
});

describe('the work', () => {
  test('is reported as it goes, stays near the budget, and stops when no more is asked for', () => {
    const game = climb(0.9, 'a', { 5: 'blunder' }, 'slip');
    const imagine = jest.spyOn(game.ruleset, 'imagine');
    const progress = [...reviewInSteps(game, 20_000)];
    const done = progress.map(({ done }) => done);
    expect([done, done.at(-1)]).toEqual([done.toSorted((a, b) => a - b), 1]);
    expect(progress.filter(({ review }) => review.grade)).toEqual([]);
    expect(imagine.mock.calls.length).toBeLessThan(20_000 / 30);
    imagine.mockClear();
    reviewInSteps(game, 20_000).next();
    expect(imagine.mock.calls.length).toBeLessThan(3);
  });

  test('covers only the end of a very long game, and counts an endless playout as lost', () => {
    const game = played(climbing(0.9, 9000), 'a', () => 'harmless', 5500);
    const { winChance, notCovered, grade } = reviewOf(game, 20_000);
    expect([winChance[0].turn, grade]).toEqual([500, undefined]);
    expect(notCovered).toMatch(/The first 500 turns are left out.*3,000 turns counts as lost/);
  });

  test('leaves out the Frames that no game can be imagined from', () => {
    const game = climb(0.9, 'a', { 5: 'blunder', 20: 'fatal' });
    const refusingFrom = (turn) => {
      const imagine = (frame, entrant) => {
        if (frame.turn >= turn) throw new InputError('No game shows this Frame.');
        return game.ruleset.imagine(frame, entrant);
      };
      return reviewOf({ ...game, ruleset: { ...game.ruleset, imagine } }, BUDGET);
    };
    expect(refusingFrom(10)).toMatchObject({
      missteps: [{ turn: 5 }],
      notCovered: expect.stringMatching('left out'),
    });
    expect(refusingFrom(0).summary).toEqual([expect.stringMatching("can't be reviewed")]);
  });
});

test.each(RULESETS.filter(({ id }) => id !== 'monster-run'))(
  '$title is imagined from what the player saw: neither the seed nor a revealed map has a part',
  (ruleset) => {
    const game = played(ruleset, 'review', botOf(ruleset, 'random'), 10);
    const revealing = ruleset.start(game.settings);
    const revealed = game.steps.map(({ choice }) => {
      const before = revealing.frame(true);
      revealing.play(choice);
      return { before, choice, after: revealing.frame(true) };
    });
    const imagine = jest.spyOn(Object.getPrototypeOf(ruleset), 'imagine');
    for (const each of [game, { ...game, steps: revealed }, { ...game, settings: { seed: 'another' } }])
      reviewOf(each, 1);
    const [first, ...others] = imagine.mock.calls;
    imagine.mockRestore();
    expect(first[0]).toEqual(game.steps[0].before);
    expect(others).toEqual([first, first]);
  },
);

test('Monster Run keeps its exact review, and its choices are judged exactly', () => {
  const ruleset = rulesetOf('monster-run');
  const game = { ruleset, settings: { seed: '7' }, steps: stepsOf(ruleset, '7', 'random') };
  const review = reviewOf(game);
  expect(review).toEqual(ruleset.advisor.review(game.steps));
  const [misstep] = review.missteps;
  expect(runToEnd(judgeInSteps(game, misstep, misstep.better))).toMatchObject({ verdict: 'good', cost: 0 });
  const same = runToEnd(judgeInSteps(game, misstep, misstep.choice));
  expect(same).toMatchObject({ verdict: 'poor', cost: expect.closeTo(misstep.cost) });
  expect(same.text).toMatch(`" averages ${misstep.cost.toFixed(2)} points less than the best choice.`);
});
