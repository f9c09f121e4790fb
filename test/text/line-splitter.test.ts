import fc from 'fast-check';
import { ANY_LINE_END, LINE_FEED, LineSplitter } from '../../src/text/line-splitter.js';
import { fuzzing } from '../support/fuzz.js';

function linesIn(pieces, lineEnd, longest) {
  const [splitter, lines] = [new LineSplitter(lineEnd, longest), []];
  for (const piece of pieces) {
    splitter.add(piece);
    for (let line = splitter.take(); line !== undefined; line = splitter.take()) lines.push(line);
  }
  return [...lines, splitter.takeRest() ?? ''];
}

test('the lines are the same however the text is cut into pieces', () => {
  const piece = fc.string({ unit: fc.constantFrom('a', ' ', '\r', '\n'), maxLength: 5 });
  fc.assert(
    fc.property(fc.array(piece), fc.constantFrom(ANY_LINE_END, LINE_FEED), (pieces, lineEnd) => {
      expect(linesIn(pieces, lineEnd)).toEqual(pieces.join('').split(lineEnd));
    }),
    fuzzing(300),
  );
});

test('a line that is too long is given once, cut short, and the next is whole', () => {
  expect(linesIn(['abc', 'de', 'fghij', 'k\r', '\nnext'], ANY_LINE_END, 4)).toEqual(['abcde', 'next']);
});
