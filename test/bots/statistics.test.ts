import fc from 'fast-check';
import { Histogram } from '../../src/bots/histogram.js';
import { RunningMean, wilsonInterval } from '../../src/bots/statistics.js';
import { fuzzing } from '../support/fuzz.js';

const near = (...values) => values.map((value) => expect.closeTo(value, 3));

function fed(collector, values) {
  for (const value of values) collector.add(value);
  return collector;
}

test('the interval for a win rate is open even when every game went one way', () => {
  expect(wilsonInterval(50, 100)).toEqual(near(0.4038, 0.5962));
  expect(wilsonInterval(0, 10)).toEqual([0, ...near(0.2775)]);
  expect(wilsonInterval(10, 10)).toEqual([...near(0.7225), 1]);
  expect(wilsonInterval(0, 0)).toEqual([0, 1]);
});

describe('a running mean', () => {
  test('has no interval for one value, and a wide one for few', () => {
    expect(fed(new RunningMean(), [7])).toMatchObject({ mean: 7, interval: null });
    expect(fed(new RunningMean(), [1, 3]).interval).toEqual(near(2 - 12.706, 2 + 12.706));
  });

  test("uses Student's t beyond the table too", () => {
    const values = Array.from({ length: 21 }, (_, index) => index);
    const margin = 2.086 * Math.sqrt(38.5 / 21);
    expect(fed(new RunningMean(), values).interval).toEqual(near(10 - margin, 10 + margin));
  });

  test('keeps its precision far from zero', () => {
    const [low, high] = fed(new RunningMean(), [1e9 + 1, 1e9 + 3]).interval;
    expect(high - low).toBeCloseTo(2 * 12.706, 4);
  });
});

describe('a histogram', () => {
  test('has a bin for each value while they are few, empty ones too', () => {
    expect(fed(new Histogram(), [3, 1, 3]).bins()).toEqual([
      { from: 1, to: 1, games: 1 },
      { from: 2, to: 2, games: 0 },
      { from: 3, to: 3, games: 2 },
    ]);
    expect(new Histogram().bins()).toEqual([]);
  });

  test('counts every value in its bin, in at most 16 bins, whatever their spread and order', () => {
    const values = fc.oneof(...[20, 3000, 1e9].map((max) => fc.array(fc.integer({ min: -max, max }))));
    const property = fc.property(values, (all) => {
      const bins = fed(new Histogram(), all).bins();
      expect(bins.length).toBeLessThanOrEqual(16);
      expect(bins.reduce((sum, { games }) => sum + games, 0)).toBe(all.length);
      for (const { from, to, games } of bins) {
        expect(games).toBe(all.filter((value) => value >= from && value <= to).length);
      }
      expect(fed(new Histogram(), all.toReversed()).bins()).toEqual(bins);
    });
    fc.assert(property, fuzzing(200));
  });

  test('keeps a bounded number of counts', () => {
    const distinct = Array.from({ length: 50_000 }, (_, index) => index);
    expect(fed(new Histogram(), distinct).counts.size).toBeLessThanOrEqual(1000);
  });
});
