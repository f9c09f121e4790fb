import { isAvailable } from '../../../src/engine/choices.js';
import { botOf, rulesetOf, seeds, turnsOf } from '../../support/playing.js';

const FACES = [1, 2, 3, 4, 5, 6];
const PAIRS = FACES.flatMap((one) => FACES.map((other) => [one, other]));
const NOUNS = {
  take: 'taking it',
  ignore: 'ignoring it',
  boost: 'using the treat',
  fight: 'a plain (?:roll|fight)',
  run: 'running away',
  low: 'the low die',
  high: 'the high die',
};

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

describe.each(['classic', 'deep'])('by the %s rules', (rules) => {
  const ruleset = rulesetOf('monster-run', { rules, board: 'Sp3c1p2c.2113.1F' });
  const solution = ruleset.advisor.solutionOf(ruleset.options.board);

  /** The equally likely Frames that the real game gives for a choice. No turn rolls more than two dice. */
  const outcomes = (snapshot, choice) =>
    PAIRS.map(([...dice]) => {
      const game = ruleset.parts.createGame(snapshot, {
        roll: (die) => (die.sides === 1 ? die.low : dice.shift()),
      });
      game.play(choice);
      return game.frame();
    });

  function* positions() {
    for (const seed of seeds(8)) {
      const game = ruleset.start({ seed });
      for (const { after } of turnsOf(game, botOf(ruleset, 'random')))
        if (after.status === 'playing') yield { frame: after, snapshot: game.snapshot() };
    }
  }

  test("each figure in a hint is the mean of what that choice's dice lead to", () => {
    for (const { frame, snapshot } of positions()) {
      const { choice, reason } = ruleset.advisor.hint(frame);
      for (const { id } of frame.choices.filter(isAvailable)) {
        const isTop = id === choice || reason.includes('whatever you choose');
        const [, figure, decimals] = reason.match(
          isTop ? /averages (\d+\.(\d+))/ : `(\\d+\\.(\\d+)) for ${NOUNS[id]}`,
        );
        const real = mean(outcomes(snapshot, id).map((next) => solution.expectedScore(next)));
        expect(Math.abs(figure - real)).toBeLessThan(0.501 / 10 ** decimals.length);
      }
      const winChance = reason.match(/\((\d+)% to win\)/)?.[1];
      const wins = outcomes(snapshot, choice).map(({ events }) => Number(events.some(({ won }) => won)));
      if (winChance) expect(Number(winChance)).toBe(Math.round(100 * mean(wins)));
    }
  });

  test('following the hints scores on average what the first one says', () => {
    const games = seeds(2000).map((seed) => {
      const steps = [...turnsOf(ruleset.start({ seed }), botOf(ruleset, 'best'))];
      const promised = ruleset.advisor.hint(steps[0].before).reason.match(/averages (\d+\.\d+)/)[1];
      return steps.at(-1).after.view.score - promised;
    });
    // About three standard errors.
    expect(Math.abs(mean(games))).toBeLessThan(0.25);
  });
});

test.each([
  [3, false],
  [20, true],
])('with a long board and a run back of %i, figures are called estimates: %s', (runBack, isEstimate) => {
  const pack = JSON.stringify({ game: 'monster-run', runBack });
  const ruleset = rulesetOf('monster-run', { pack, board: `S${'1.3'.repeat(300)}F` });
  const steps = [...turnsOf(ruleset.start({ seed: 'long' }), botOf(ruleset, 'best'), 1)];
  expect(ruleset.advisor.hint(steps[0].before).reason.includes('estimates')).toBe(isEstimate);
  expect('notCovered' in ruleset.advisor.review(steps)).toBe(isEstimate);
});
