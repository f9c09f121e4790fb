import fc from 'fast-check';
import { isAvailable } from '../../../src/engine/choices.js';
import { fuzzing } from '../../support/fuzz.js';
import { botOf, rulesetOf, seeds, turnsOf } from '../../support/playing.js';
import { outcomes } from './exact.js';
import { monsterRun, race, solve } from './race.js';

const review = (steps) => monsterRun.advisor.review(steps);
const stepsOf = (seed, bot, board = undefined) => [
  ...turnsOf(rulesetOf('monster-run', { board }).start({ seed }), botOf(monsterRun, bot)),
];
const expectedAt = (frame) => solve(frame.view.board).expectedScore(frame);

function scripted(board, ...turns) {
  const run = race(board);
  return turns.map(([choice, ...dice]) => ({
    before: run.frame(),
    choice,
    after: run.play(choice, ...dice),
  }));
}

test('expected score + luck - the cost of decisions = the final score, also as printed', () => {
  const tiles = fc.string({ unit: fc.constantFrom(...'.cp123'), maxLength: 40, size: 'max' });
  const bots = fc.constantFrom('random', 'erratic', 'greedy', 'best');
  const property = fc.property(tiles, fc.nat(), bots, (inner, seed, bot) => {
    const steps = stepsOf(`${seed}`, bot, `S${inner}F`);
    const { luck, decisionCost, summary, notCovered } = review(steps);
    const { score } = steps.at(-1).after.view;
    expect(expectedAt(steps[0].before) + luck - decisionCost).toBeCloseTo(score, 7);
    const [, expected, sign, shownLuck, cost, total] = summary[1].match(
      /^Expected (\S+) ([+-]) luck (\S+) - decisions (\S+) = score (\d+)\.$/,
    );
    expect(Number(expected) + Number(sign + shownLuck) - Number(cost)).toBeCloseTo(score, 9);
    expect([Number(total), notCovered]).toEqual([score, undefined]);
  });
  fc.assert(property, fuzzing(300));
});

test('luck is only luck: over the faces of the die it comes to nothing, whatever is chosen', () => {
  const game = rulesetOf('monster-run', { board: 'Sp3c3p3c2211.c.1p23F' }).start({ seed: 'fair' });
  for (const { after: before } of turnsOf(game, botOf(monsterRun, 'random'))) {
    for (const { id: choice } of before.choices.filter(isAvailable)) {
      const lucks = outcomes(game.snapshot(), choice).map(
        ({ frame }) => review([{ before, choice, after: frame }]).luck,
      );
      expect(lucks.reduce((sum, luck) => sum + luck)).toBeCloseTo(0, 9);
    }
  }
});

test('best play costs nothing', () => {
  for (const seed of seeds(20)) {
    expect(review(stepsOf(seed, 'best'))).toMatchObject({ decisionCost: 0, missteps: [] });
  }
});

test('a misstep says what was chosen and what was better, with both figures', () => {
  const { summary, missteps } = review(scripted('S1F', ['roll', 1], ['run'], ['roll', 2]));
  // Fighting is worth 12/7 and running 2/7.
  expect(missteps).toEqual([
    {
      turn: 2,
      cost: expect.closeTo(10 / 7, 9),
      choice: 'run',
      better: 'fight',
      text: 'Ghost on tile 1: a plain roll averages a final score of 1.71. You chose running away, which averages 0.29.',
    },
  ]);
  expect(summary).toEqual([
    'Grade E, for your choices alone. Best play averages 0.29 on this board. The dice were kind, and 1 choice cost you points.',
    'Expected 0.29 + luck 1.14 - decisions 1.43 = score 0.',
  ]);
});

test('only the costliest few are listed, but all are counted', () => {
  const dawdling = Array.from({ length: 5 }, () => [['roll', 1], ['run']]).flat();
  const { missteps, decisionCost } = review(scripted('S1F', ...dawdling));
  expect(missteps).toHaveLength(3);
  expect(decisionCost).toBeCloseTo(50 / 7, 9);
});

test('an unfinished game is reviewed as far as it went', () => {
  expect(review(scripted('S1F', ['roll', 1])).summary[1]).toBe(
    'Expected 0.29 + luck 1.42 - decisions 0.00 = 1.71 expected from here.',
  );
  expect(review([])).toMatchObject({ luck: 0, decisionCost: 0, missteps: [] });
});

test('the expected score is given for every turn, from the opening to the final score', () => {
  const { expectedScore } = review(
    scripted('S1F', ['roll', 1], ['run'], ['roll', 1], ['fight', 6], ['roll', 1]),
  );
  expect(expectedScore).toEqual(
    [2 / 7, 12 / 7, 2 / 7, 12 / 7, 4, 4].map((points, turn) => ({ turn, points: expect.closeTo(points, 9) })),
  );
});

test('a poor score with no mistake gets an A, and is told where the points went', () => {
  const { grade, missteps, highlights } = review(scripted('S.1111F', ['roll', 2], ['fight', 2], ['roll', 6]));
  expect([grade, missteps]).toEqual(['A', []]);
  expect(highlights).toEqual([
    'You met 1 monster: you beat 1, lost to 0 and ran from 0.',
    expect.stringMatching(
      /^Worst luck, turn 2: rolling 2 against the Ghost on tile 2 cost you \d\.\d\d points\.$/,
    ),
    expect.stringMatching(/^Best luck, turn 1: rolling 2 to reach tile 2 \(Ghost\) gained you/),
  ]);
  expect(review(scripted('SF', ['roll', 1])).highlights).toEqual([expect.stringContaining('no monster')]);
  expect(review(scripted('S1F', ['roll', 1])).grade).toBeUndefined();
});

test('running away is never counted as a win, even where it gives up no tile', () => {
  const ruleset = rulesetOf('monster-run', { board: 'S111111F', pack: '{"game":"monster-run","runBack":0}' });
  const steps = [...turnsOf(ruleset.start({ seed: '1' }), ({ choices }) => choices.at(-1).id)];
  expect(ruleset.advisor.review(steps).highlights[0]).toMatch(/you beat 0, lost to 0 and ran from [1-6]/);
});
