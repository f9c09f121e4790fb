import { chooseAtRandom } from '../../../src/engine/choices.js';
import { gradeOf } from '../../../src/games/monster-run/shared/advice/review.js';
import { botOf, rulesetOf, seeds, turnsOf } from '../../support/playing.js';

const SHORT = 'Sp3c3p3c2211F';
const HARSH = '{"game":"monster-run","runBack":1,"monsters":{"vampire":{"power":7}}}';

/** Plays as `best` does, except for this share of choices, which it makes at random. */
function slipping(ruleset, share) {
  const best = botOf(ruleset, 'best');
  return (frame, random) => (random() < share ? chooseAtRandom(frame, random) : best(frame));
}

function reviewed(ruleset, seed, bot) {
  const steps = [...turnsOf(ruleset.start({ seed }), bot)];
  return { ...ruleset.advisor.review(steps), last: steps.at(-1).after };
}

test.each([
  [0, 5, 'A'],
  [0.1, 5, 'A'],
  [0.5, 5, 'B'],
  [1, 5, 'C'],
  [1.5, 5, 'D'],
  [2, 5, 'E'],
  [2, 100, 'A'],
  [0, 0, 'A'],
  [0.01, 0.02, 'A'],
])('choices that cost %d where best play averages %d get %s', (cost, expected, letter) => {
  expect(gradeOf(cost, expected)).toBe(letter);
});

describe.each(['classic', 'deep'])('by the %s rules', (rules) => {
  test.each([
    ['shuffled boards', {}],
    ['a short board', { board: SHORT }],
    ['a board with nothing to score', { board: 'S...F' }],
    ['a pack', { pack: HARSH, board: SHORT }],
  ])('perfect play gets an A on %s, whatever the dice', (_, options) => {
    const ruleset = rulesetOf('monster-run', { rules, ...options });
    const grades = seeds(12).map((seed) => reviewed(ruleset, seed, botOf(ruleset, 'best')).grade);
    expect(new Set(grades)).toEqual(new Set('A'));
  });

  test('more cost never gets a better grade, whatever the score', () => {
    const ruleset = rulesetOf('monster-run', { rules, board: SHORT });
    const games = seeds(150).map((seed) => reviewed(ruleset, seed, slipping(ruleset, 0.5)));
    const grades = games.sort((a, b) => a.decisionCost - b.decisionCost).map(({ grade }) => grade);
    expect(grades).toEqual(grades.toSorted());
    expect(new Set(grades)).toEqual(new Set('ABCDE'));
  });

  test('a rare slip usually keeps an A, and random play usually gets a D or an E', () => {
    const ruleset = rulesetOf('monster-run', { rules });
    const bots = [slipping(ruleset, 0.05), botOf(ruleset, 'greedy'), botOf(ruleset, 'random')];
    const games = seeds(31).map((seed) => bots.map((bot) => reviewed(ruleset, seed, bot).grade));
    const [careful, greedy, random] = bots.map((_, index) => games.map((grades) => grades[index]).sort()[15]);
    expect(careful).toBe('A');
    // Fighting everything is close to the best classic play, but wastes the choice of die.
    expect(greedy).toMatch(rules === 'classic' ? /[AB]/ : /[DE]/);
    expect(random).toMatch(/[DE]/);
  });
});

test('perfect play gets an A even when the dawn catches it', () => {
  const ruleset = rulesetOf('monster-run', { rules: 'deep', board: SHORT });
  const games = seeds(60).map((seed) => reviewed(ruleset, seed, botOf(ruleset, 'best')));
  const lost = games.filter(({ last }) => last.status === 'lost');
  expect(new Set(lost.map(({ grade }) => grade))).toEqual(new Set('A'));
});
