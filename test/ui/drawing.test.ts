import headless from '@xterm/headless';
import fc from 'fast-check';
import { plainText, toned } from '../../src/engine/line.js';
import { colourLevel, Palette } from '../../src/text/palette.js';
import { widthOf } from '../../src/text/width.js';
import { wrap } from '../../src/text/wrap.js';
import { Canvas } from '../../src/ui/terminal/canvas.js';
import { Painter } from '../../src/ui/terminal/painter.js';
import { Row } from '../../src/ui/terminal/row.js';
import { fuzzing } from '../support/fuzz.js';

const text = fc.string({ unit: fc.constantFrom(...'ab  █勇'), maxLength: 30 });

test('wrapping loses no word, and no row is too wide', () => {
  fc.assert(
    fc.property(text, text, fc.integer({ min: 2, max: 20 }), (plain, bold, width) => {
      const rows = wrap([plain, toned('strong', bold)], width, widthOf);
      const letters = (line) => plainText(line).replaceAll(' ', '');
      expect(rows.map(letters).join('')).toBe(letters(plain + bold));
      expect(letters(rows.flat().filter((piece) => piece.tone))).toBe(letters(bold));
      expect(rows.filter((row) => widthOf(plainText(row)) > width)).toEqual([]);
    }),
    fuzzing(200),
  );
});

test('painting only the changes leaves the terminal showing each canvas exactly', async () => {
  const picture = fc.array(fc.tuple(text, text), { minLength: 3, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(fc.array(picture, { maxLength: 5 }), async (pictures) => {
      const terminal = new headless.Terminal({ cols: 21, rows: 3, allowProposedApi: true });
      const painter = new Painter(new Palette(2), false);
      for (const lines of pictures) {
        const canvas = new Canvas(20, 3);
        canvas.writeLines(
          0,
          0,
          lines.map(([plain, red]) => [plain, toned('bad', red)]),
        );
        await new Promise((done) => terminal.write(painter.changesFor(canvas), done));
        const shown = [0, 1, 2].map((y) => terminal.buffer.active.getLine(y).translateToString().trimEnd());
        expect(shown).toEqual(canvas.rows.map(({ cells }) => cells.glyphs.join('').trimEnd()));
        expect(painter.changesFor(canvas)).toBe('');
      }
    }),
    fuzzing(50),
  );
});

test('a row that takes over from another has the cells that it would have had by itself', () => {
  const line = fc.constantFrom('ab', 'a  b█', '勇b', ['a', toned('bad', 'bc')], ['a', toned('good', 'bc')]);
  const segment = fc.tuple(fc.constantFrom(0, 3, 8), fc.constantFrom(9, 12), line);
  const segments = fc.array(segment, { maxLength: 3 });
  const rowOf = (...lists) => {
    const row = new Row(12);
    for (const each of lists.flat()) row.write(...each);
    return row;
  };
  fc.assert(
    fc.property(segments, segments, segments, segments, (head, before, after, tail) => {
      const row = rowOf(head, after, tail);
      row.replace(rowOf(head, before, tail));
      expect(row.cells).toEqual(rowOf(head, after, tail).cells);
    }),
    fuzzing(300),
  );
});

test.each([
  [true, true, { TERM: 'xterm-256color' }, 2],
  [true, true, { TERM: 'xterm' }, 1],
  [true, true, { TERM: 'xterm', NO_COLOR: '' }, 1],
  [true, true, { TERM: 'xterm', NO_COLOR: '1' }, 0],
  [true, true, { TERM: 'xterm', FORCE_COLOR: '0' }, 0],
  [true, false, { TERM: 'xterm' }, 0],
  [true, false, { FORCE_COLOR: '1', NO_COLOR: '1' }, 1],
  [true, false, { FORCE_COLOR: '3' }, 2],
  [false, true, { FORCE_COLOR: '3' }, 0],
])('colour wanted %s, on the screen %s, with %j is level %i', (wanted, onScreen, env, level) => {
  expect(colourLevel(wanted, onScreen, env)).toBe(level);
});
