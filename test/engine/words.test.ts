import { plainText } from '../../src/engine/line.js';
import { grouped, listed, percent, printable, quoted, unmistakable } from '../../src/engine/words.js';
import { healthBar } from '../../src/text/gauge.js';

test('a chance reads as certain or impossible only when it is', () => {
  expect([0, 0.001, 0.005, 0.5, 0.994, 0.999, 1].map(percent)).toEqual([
    '0%',
    '<1%',
    '1%',
    '50%',
    '99%',
    '>99%',
    '100%',
  ]);
});

test('a health bar is empty only at zero, and full only at the maximum', () => {
  const bar = (health) => plainText(healthBar(health, 100, 4));
  expect([0, 1, 50, 99, 100].map(bar)).toEqual(['░░░░', '█░░░', '██░░', '███░', '████']);
});

test('control characters are disarmed, and other text is left alone', () => {
  expect(printable('a\x1b[2J\x9b\x07\n\u202e')).toBe('a?[2J????');
  expect(printable('Zoë 勇者 👨‍👩‍👧')).toBe('Zoë 勇者 👨‍👩‍👧');
});

test('lists and numbers read as people write them', () => {
  expect([['a'], ['a', 'b'], ['a', 'b', 'c']].map((items) => listed(items))).toEqual([
    'a',
    'a and b',
    'a, b and c',
  ]);
  expect([999, 1000, -1234567].map(grouped)).toEqual(['999', '1,000', '-1,234,567']);
});

test.each([
  ['7', '7'],
  ['two words', 'two words'],
  ['👩\u200d🚀', '👩\u200d🚀'],
  [' 7', '" 7"'],
  ['a  b', '"a  b"'],
  ['7\r', '"7<U+000D>"'],
  ['7\u00a0', '"7<U+00A0>"'],
  ['7\u200d', '"7<U+200D>"'],
])('the seed %j is shown as %s', (seed, shown) => expect(unmistakable(seed)).toBe(shown));

test('a quotation is cut between characters', () => {
  expect(quoted('😀'.repeat(60))).toBe(`"${'😀'.repeat(60)}"`);
  expect(quoted('😀'.repeat(61))).toBe(`"${'😀'.repeat(57)}..."`);
});
