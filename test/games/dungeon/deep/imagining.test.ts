import { samePoint } from '../../../../src/engine/grid.js';
import dungeon from '../../../../src/games/dungeon/deep/index.js';
import format from '../../../../src/games/dungeon/deep/pack.js';
import { botOf, seeds, turnsOf } from '../../../support/playing.js';
import { content, rulebook, ruleset } from './staging.js';

const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;
const isOpen = (symbol) => content.terrains[symbol].oil !== undefined;
const hidden =
  (sort) =>
  ({ things }) =>
    things.filter(({ thing, isKnown }) => !isKnown && (thing.supply ?? thing.type) === sort).length;

function stepsToExit({ ground, player, things, foes }) {
  const exit = rulebook.exitIn({ player, foes, things: things.map(({ thing }) => thing) });
  const costOf = ({ x, y }) => (isOpen(ground[y][x]) ? 1 : undefined);
  return rulebook.grid.route(player, (square) => samePoint(square, exit), costOf).length;
}

/** Real and imagined states, from all through whole games. */
const PAIRS = seeds(6).flatMap((seed) => {
  const game = ruleset.start({ seed });
  const pairs = [];
  for (const { after } of turnsOf(game, botOf(ruleset, 'best'))) {
    if (after.turn % 11 > 0 || after.status !== 'playing') continue;
    pairs.push(
      [game, ruleset.imagine(after, { seed: `other ${seed} ${after.turn}` })].map(
        (each) => each.snapshot().state,
      ),
    );
  }
  return pairs;
});

test.each([
  ['hidden food', hidden('food'), 0.15],
  ['hidden monsters', hidden('wild'), 0.15],
  ['Octopods', ({ foes }) => foes.length, 0.1],
  ['open ground', ({ ground }) => [...ground.join('')].filter(isOpen).length, 0.05],
  ['steps to the exit, which can always be reached', stepsToExit, 0.1],
])('imagined floors have about as much as real ones of: %s', (_, measure, tolerance) => {
  const [real, imagined] = [0, 1].map((side) => mean(PAIRS.map((pair) => measure(pair[side]))));
  expect(Math.abs(imagined / real - 1)).toBeLessThan(tolerance);
});

test('a drawn floor is imagined just as it is', () => {
  const map = ['@.%.#......b..%', '..#.#.#####.$..', '......#.#....!S'];
  const rules = dungeon.withContent(format.read({ map }).content).configure();
  const game = rules.start({ seed: 'drawn' });
  const layoutOf = (each) => {
    const { ground, things } = each.snapshot().state;
    return [ground, things.map(({ thing: { type, x, y } }) => `${type} ${x} ${y}`).sort()];
  };
  for (const { after } of turnsOf(game, botOf(rules, 'best'), 30))
    expect(layoutOf(rules.imagine(after, { seed: 'other' }))).toEqual(layoutOf(game));
});
