import fc from 'fast-check';
import { InputError } from '../../../src/engine/errors.js';
import { MOST_TILES } from '../../../src/games/monster-run/shared/content/shape.js';
import { fuzzing } from '../../support/fuzz.js';
import { gameNamed, seeds } from '../../support/playing.js';
import { monsterRun, race } from './race.js';

const [{ parse }] = gameNamed('monster-run').options;
const generateBoard = (seed) => monsterRun.start({ seed }).frame().view.board;
const isBoard = (board) => race(board).frame().view.board === board;

test('a generated board has 40 tiles of every kind, and depends only on the seed', () => {
  const boards = seeds(200).map(generateBoard);
  for (const board of boards) {
    expect(board).toMatch(/^S[.cp123]{38}F$/);
    expect(new Set(board).size).toBe(8);
  }
  expect(new Set(boards).size).toBe(200);
  expect(seeds(200).map(generateBoard)).toEqual(boards);
});

test.each([
  ['S.c1.p2..3F', 'S.c1.p2..3F'],
  [' s . C 1\tP\n3 f ', 'S.c1p3F'],
  ['sf', 'SF'],
])('%j is the board %s', (text, board) => {
  expect(parse(text)).toBe(board);
});

test.each([
  ['', 'The board is empty.'],
  ['  ', 'The board is empty.'],
  ['.1F', '"." at character 1. A board starts with S'],
  ['S12', '"2" at character 3. A board ends with F'],
  ['S', '"S" at character 1. A board ends with F'],
  ['S. 4.F', '"4" at character 4. Between S and F use only'],
  ['S.F.F', '"F" at character 3.'],
  ['SS.F', '"S" at character 2.'],
  ['S🎃xF', '"🎃" at character 2.'],
  ['S\u001b[2JF', '"?" at character 2.'],
])('%j is refused with the character and its place', (text, message) => {
  expect(() => parse(text)).toThrow(InputError);
  expect(() => parse(text)).toThrow(message);
});

test('the limit counts tiles, start and finish among them, and not spaces', () => {
  expect(parse(`S${'. '.repeat(MOST_TILES - 2)}F`)).toHaveLength(MOST_TILES);
  expect(() => parse(`S${'.'.repeat(MOST_TILES - 1)}F`)).toThrow('more than 1,000 tiles');
});

test('any text gives a canonical board or an InputError', () => {
  const nearlyBoard = fc
    .string({ unit: fc.constantFrom(...'.cCpP123 SFx'), maxLength: 6 })
    .map((s) => `s${s}F`);
  const property = fc.property(fc.oneof(nearlyBoard, fc.string({ unit: 'binary' })), (text) => {
    let board;
    try {
      board = parse(text);
    } catch (error) {
      return error instanceof InputError;
    }
    return isBoard(board) && parse(board) === board;
  });
  fc.assert(property, fuzzing(1000));
});
