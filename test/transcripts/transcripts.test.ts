import { readFileSync, writeFileSync } from 'node:fs';
import { GAMES } from '../../src/games/index.js';
import { call } from '../support/command.js';
import { SCRIPTS } from '../support/scripts.js';

// After a change of wording: UPDATE_TRANSCRIPTS=1 npm test -- transcripts, and read the diff.
describe.each(SCRIPTS)('$name', ({ name, args, input, expected }) => {
  test('gives its transcript', () => {
    const { status, stdout, stderr } = call(args, { input });
    if (process.env.UPDATE_TRANSCRIPTS) writeFileSync(expected, stdout);
    // A script may show what a rejected line is told.
    expect({ status, stderr }).toEqual({
      status: 0,
      stderr: expect.stringMatching(/^(.* rejected\. .*\n)?$/),
    });
    expect(stdout).toBe(readFileSync(expected, 'utf8'));
    expect(stdout.trimEnd().split('\n').at(-1)).toMatch(`Result: ${name.split('-').at(-1)} score=`);
  });
});

const utf16be = (text) => Buffer.from(text, 'utf16le').swap16();
const eachCommand = (text, change) => text.replace(/^[^#\n].*$/gm, change);

const AS_PEOPLE_SAVE = {
  'CRLF and a BOM': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'CR, with no last line end': (text) => text.trimEnd().replaceAll('\n', '\r'),
  'UTF-16, as PowerShell writes it': (text) =>
    Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'colour codes around every line': (text) => text.replace(/^.+$/gm, '\x1b[1;31m$&\x1b[0m'),
  'big-endian UTF-16': (text) => utf16be(`\ufeff${text}`),
  'capitals, spaces for hyphens, and stray spaces': (text) =>
    eachCommand(text, (line) => ` \t${line.toUpperCase().replaceAll('-', '  ')}\u00a0 \n`),
  'Latin-1 comments after each command': (text) => Buffer.from(eachCommand(text, '$& # caf\xe9'), 'latin1'),
};

/** One won script of each game, by the classic rules: how a file is read doesn't depend on them. */
const gamesWon = new Map(
  SCRIPTS.filter(({ name }) => /^(?!.*-deep-).*-won$/.test(name)).map((script) => [script.args[0], script]),
);

describe.each([...gamesWon.values()])('the script $name', ({ args, input }) => {
  // Blank lines that are added move a rejected line down.
  const play = (script) => {
    const { stderr, ...rest } = call([...args, '--json'], { input: script });
    return { ...rest, stderr: stderr.replace(/line \d+/, 'line') };
  };
  let reference;
  beforeAll(() => {
    reference = play(input);
  });

  test.each(Object.entries(AS_PEOPLE_SAVE))('gives the same game with %s', (_, resaved) => {
    expect(play(resaved(input))).toEqual(reference);
  });
});

test.each(GAMES)('$title, which the library promises, has a transcript of a win', ({ id, rules }) => {
  const prefix = rules === 'classic' ? `${id}-` : `${id}-${rules}-`;
  expect(SCRIPTS.some(({ name }) => name.startsWith(prefix) && name.endsWith('-won'))).toBe(true);
});
