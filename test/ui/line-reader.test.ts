import fc from 'fast-check';
import { InputError } from '../../src/engine/errors.js';
import { Presenter } from '../../src/engine/presenter.js';
import { interpret } from '../../src/ui/lines/command.js';
import { LineReader } from '../../src/ui/lines/line-reader.js';
import { fuzzing } from '../support/fuzz.js';

const presenter = new Presenter();

async function* inChunks(bytes, size) {
  for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
}

async function commandsIn(chunks) {
  const reader = new LineReader(chunks);
  const commands = [];
  for (let line = await reader.wait(); line !== undefined; line = await reader.wait()) {
    commands.push([reader.lineNumber, line]);
  }
  return commands;
}

const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
];

test('commands and their line numbers survive any encoding, line end and split into chunks', async () => {
  const line = fc.constantFrom('roll', '  w ', '', '# a comment', 'épée 勇者 😀', 'run # why');
  const style = [
    fc.constantFrom('\n', '\r\n', '\r'),
    fc.constantFrom(...ENCODINGS),
    fc.integer({ min: 1, max: 9 }),
  ];
  await fc.assert(
    fc.asyncProperty(fc.array(line), ...style, async (lines, end, encode, size) => {
      const expected = lines
        .map((text, index) => [index + 1, text.split('#')[0].trim()])
        .filter(([, text]) => text);
      expect(await commandsIn(inChunks(encode(lines.join(end)), size))).toEqual(expected);
    }),
    fuzzing(200),
  );
});

test('any bytes are read as lines, each of which is a command or is rejected in printable words', async () => {
  const choices = [{ id: 'roll', label: 'Roll the die', hotkey: 'r' }];
  await fc.assert(
    fc.asyncProperty(
      fc.uint8Array({ maxLength: 300 }),
      fc.integer({ min: 1, max: 50 }),
      async (bytes, size) => {
        for (const [, line] of await commandsIn(
          inChunks(Buffer.from([...Buffer.from('\n\n'), ...bytes]), size),
        )) {
          const command = interpret(line, { choices, events: [] }, presenter);
          if (command.kind === 'choice') expect(command.id).toBe('roll');
          else expect(command.message ?? '').not.toMatch(/\p{Cc}/u);
        }
      },
    ),
    fuzzing(200),
  );
});

test.each(['roll\nroll', '\r\nroll', '# épée'])(
  '%j in UTF-16 without a byte order mark is refused for that',
  async (text) => {
    for (const bytes of [Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()])
      await expect(commandsIn(inChunks(bytes, 9))).rejects.toThrow('UTF-16 without a byte order mark');
  },
);

test('a first line of one byte is given without waiting for another', async () => {
  async function* enter() {
    yield Buffer.from('\n');
    throw new Error('It waited.');
  }
  expect(await new LineReader(enter()).waitForText()).toBe('');
});

test('an endless line is refused before much of it is read', async () => {
  let sent = 0;
  async function* endless() {
    for (;;) {
      sent += 1000;
      yield Buffer.alloc(1000, 'x');
    }
  }
  await expect(commandsIn(endless())).rejects.toThrow(InputError);
  expect(sent).toBe(5000);
});

describe('a line names a choice', () => {
  const choices = [
    { id: 'bomb', label: 'Bomb', unavailable: 'Too dear.' },
    { id: 'battle-axe', label: "Ogre's Axe", hotkey: 'x', aliases: ['battle ax'] },
    { id: 'drop:super-potion', label: 'Drop one' },
  ];

  test.each([
    'battle-axe',
    'BATTLE  AXE',
    'battle_axe',
    'battle\u2013axe',
    'Battle Ax',
    'ogre\u2019s axe',
    'X',
    '2',
    '02',
    '2.',
    '２',
  ])('as %s', (line) =>
    expect(interpret(line, { choices, events: [] }, presenter)).toEqual({ kind: 'choice', id: 'battle-axe' }),
  );

  test.each(['drop:super-potion', 'Drop: Super Potion', 'drop super potion'])('as %s', (line) =>
    expect(interpret(line, { choices, events: [] }, presenter)).toEqual({
      kind: 'choice',
      id: 'drop:super-potion',
    }),
  );

  test.each([
    ['1', 'unavailable', 'Too dear.'],
    ['4', 'unknown-choice', '"4" is not a choice here.'],
    ['0', 'unknown-choice', '"0" is not a choice here.'],
    ['batle-axe', 'unknown-choice', '"batle-axe" is not a choice here. Did you mean battle-axe?'],
  ])('but not as %s', (line, code, message) =>
    expect(interpret(line, { choices, events: [] }, presenter)).toEqual({ kind: 'rejected', code, message }),
  );
});
