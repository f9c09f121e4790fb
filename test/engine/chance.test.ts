import { D6, Dice } from '../../src/engine/dice.js';
import { Rng } from '../../src/engine/rng.js';

const rolls = (rng, count) => Array.from({ length: count }, () => rng.roll(D6));

/** Pearson's statistic for `values` against equal shares of `kinds` outcomes. */
function chiSquared(values, kinds) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const expected = values.length / kinds;
  return [...counts.values()].reduce((total, count) => total + (count - expected) ** 2 / expected, 0);
}

test('the odds count the faces that the rules roll', () => {
  expect(D6.plus(2).faces).toEqual([3, 4, 5, 6, 7, 8]);
  expect(D6.chanceThat((face) => face >= 5)).toBe(2 / 6);
  expect(D6.expect((face) => Math.max(0, face - 4))).toBe(3 / 6);
  expect(new Dice(10, 20).mean).toBe(15);
});

// The bounds are the 99.9th percentiles for 5 and 35 degrees of freedom.
test('a die is fair', () => {
  expect(chiSquared(rolls(Rng.fromSeed('fair', 'play'), 12_000), 6)).toBeLessThan(20.5);
});

test('neighbouring seeds, and the streams of one seed, start independently', () => {
  const first = (seed, stream) => Rng.fromSeed(String(seed), stream).roll(D6);
  const pairs = (second) =>
    Array.from({ length: 7200 }, (_, seed) => `${first(2 * seed, 'play')}${second(2 * seed)}`);
  expect(
    chiSquared(
      pairs((seed) => first(seed + 1, 'play')),
      36,
    ),
  ).toBeLessThan(66.6);
  expect(
    chiSquared(
      pairs((seed) => first(seed, 'world')),
      36,
    ),
  ).toBeLessThan(66.6);
});

test('every order is as likely from a shuffle', () => {
  const rng = Rng.fromSeed('shuffle', 'world');
  const orders = Array.from({ length: 6000 }, () => rng.shuffled(['a', 'b', 'c']).join(''));
  expect(chiSquared(orders, 6)).toBeLessThan(20.5);
});

test('a saved stream goes on as it would have', () => {
  const rng = Rng.fromSeed('7', 'play');
  rolls(rng, 5);
  expect(rolls(new Rng(rng.save()), 20)).toEqual(rolls(rng, 20));
});
