import { botOf, stepsOf } from '../../../support/playing.js';

const HALF_A_POINT = 0.5;

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function averages(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return { mean: mean(values), median: mean([sorted[Math.floor(middle)], sorted[Math.ceil(middle)]]) };
}

function resultsOf(games) {
  const ends = games.map((steps) => steps.at(-1).after);
  return {
    score: mean(ends.map(({ view }) => view.score)),
    home: mean(ends.map(({ status }) => Number(status === 'won'))),
  };
}

/** By the exact solver, how much better the best choice is than the next best. */
function gapIn(ruleset, frame) {
  const values = ruleset.advisor.solutionOf(frame.view.board).choiceValues(frame);
  const [first, second = first] = values.map(({ points }) => points).sort((a, b) => b - a);
  return first - second;
}

/**
 * How `best` and `greedy` do, and how many of the choices in a game by `best` are worth half a point. `asked`
 * leaves out those that the screen plays through, such as taking a treat into an empty hand, and `unobvious`
 * also those that `greedy` gets right.
 */
export function measureRace(ruleset, seeds) {
  const greedy = botOf(ruleset, 'greedy');
  const games = seeds.map((seed) => {
    const steps = stepsOf(ruleset, seed, 'best');
    const weighty = steps.filter(({ before }) => gapIn(ruleset, before) >= HALF_A_POINT);
    const asked = weighty.filter(({ before }) => !ruleset.presenter.automaticChoice(before));
    const unobvious = asked.filter(({ before, choice }) => choice !== greedy(before));
    return { steps, weighty, asked, unobvious };
  });
  return {
    best: resultsOf(games.map(({ steps }) => steps)),
    greedy: resultsOf(seeds.map((seed) => stepsOf(ruleset, seed, 'greedy'))),
    weighty: averages(games.map(({ weighty }) => weighty.length)),
    asked: averages(games.map(({ asked }) => asked.length)),
    unobvious: averages(games.map(({ unobvious }) => unobvious.length)),
  };
}
