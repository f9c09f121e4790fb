import fc from 'fast-check';
import { InputDecoder } from '../../src/ui/terminal/input/decoder.js';
import { fuzzing } from '../support/fuzz.js';

const raw = (text) => Buffer.from(text, 'latin1');
const bytesOf = (sent) => (typeof sent === 'string' ? Buffer.from(sent) : sent);
const shown = (input) => (input.name === 'paste' ? `paste:${input.text}` : (input.name ?? input));

/** Each `null` is a silence that outlasts the decoder's patience, and `{ late }` comes after a short pause. */
function decoded(...chunks) {
  const decoder = new InputDecoder();
  return chunks
    .flatMap((chunk) =>
      chunk === null
        ? decoder.giveUp()
        : decoder.read(bytesOf(chunk.late ?? chunk), chunk.late !== undefined),
    )
    .map(shown);
}

const KEYS = Object.entries({
  up: [
    '\x1b[A',
    '\x1bOA',
    '\x1b[1;2A',
    '\x1b[1;129A',
    '\x1bO5A',
    '\x1b[a',
    '\x1bOa',
    '\x9bA',
    raw('\x9bA'),
    raw('\x8fA'),
  ],
  left: ['\x1b[D', '\x1bOD', '\x1b[d'],
  home: ['\x1b[H', '\x1bOH', '\x1b[1~', '\x1b[7~', '\x1b[7$'],
  end: ['\x1b[F', '\x1b[4~', '\x1b[8^'],
  pagedown: ['\x1b[6~', '\x1b[6;5~', '\x1b[6@'],
  delete: ['\x1b[3~', '\x1b[3$'],
  enter: ['\r', '\r\n', '\x1bOM'],
  backspace: ['\x7f', '\b'],
  8: ['8', '\x1bOx'],
  1: ['\x1bOq'],
  '+': ['\x1bOk'],
  space: [' '],
  'ctrl-c': ['\x03'],
  w: ['w', 'W'],
  ц: ['ц', 'Ц'],
  ไ: ['ไ'],
  '🎲': ['🎲'],
  'paste:what a sad day': ['\x1b[200~what a sad day\x1b[201~', raw('\x9b200~what a\r\nsad day\n\x9b201~')],
  'paste:Zoë?[Aw': ['\x1b[200~Zoë\x1b[Aw\x1b[201~'],
}).flatMap(([name, forms]) => forms.map((sent) => ({ sent, names: [name] })));

const NO_KEYS = Object.entries({
  'SGR and urxvt mouse': ['\x1b[<64;37;18M', '\x1b[<0;1;2m', '\x1b[96;37;18M'],
  'X10 mouse': ['\x1b[M`wd', raw('\x1b[Ma\x9bs'), raw('\x1b[M \xe9d'), '\x1b[M éd', '\x1b[M \0w'],
  focus: ['\x1b[I', '\x1b[O'],
  reports: [
    '\x1b[?62;4c',
    '\x1b[>41;390;0c',
    '\x1b[?6c',
    '\x1b[0n',
    '\x1b[8;24;80t',
    '\x1b[?1007;2$y',
    '\x1b[4;2$y',
  ],
  OSC: ['\x1b]11;rgb:dada/2b2b/3636\x07', '\x1b]lÜ was sad\x1b\\', raw('\x9d52;c;d2Fk\x9c')],
  DCS: ['\x1bP>|XTerm(390)\x1b\\', raw('\x901$r0m\x9c')],
  'APC, PM and SOS': ['\x1b_Gi=1;bad\x1b\\', '\x1b^wasd\x1b\\', '\x1bXwasd\x1b\\', '\x9fwasd\x9c'],
  'function keys': [
    '\x1bOP',
    '\x1bOS',
    '\x1bO2S',
    '\x1b[1;2S',
    '\x1b[15~',
    '\x1b[24;2~',
    '\x1b[2~',
    '\x1bNd',
  ],
  'Linux function keys': ['\x1b[[A', '\x1b[[D'],
  'rxvt function keys': ['\x1b[11^', '\x1b[23$', '\x1b[24@'],
  "the pad's middle": ['\x1b[E', '\x1b[G'],
  'kitty keys': ['\x1b[119;5u', '\x1b[1;1:3A'],
  'Alt with a character': ['\x1bd', '\x1bD', '\x1bq', '\x1b1', '\x1b ', '\x1b\r', '\x1b\x7f', '\x1bц'],
  'Alt with another key': [
    '\x1b[1;3C',
    '\x1b[1;4A',
    '\x1b[1;9D',
    '\x1bO3B',
    '\x1b[6;3~',
    '\x1b\x1b[C',
    '\x1b\x1bOP',
  ],
  strays: ['\x1b[201~', '\x1b\\', '\0'],
}).flatMap(([kind, forms]) => forms.map((sent) => ({ kind, sent, names: [] })));

test.each([...KEYS, ...NO_KEYS])('$sent gives $names, wherever it is split', ({ sent, names }) => {
  const bytes = bytesOf(sent);
  for (let cut = 0; cut <= bytes.length; cut++)
    expect(decoded('x', bytes.subarray(0, cut), bytes.subarray(cut), 'y')).toEqual(['x', ...names, 'y']);
});

function inPieces(bytes, cuts) {
  const places = [0, ...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
  return places.slice(1).map((end, index) => bytes.subarray(places[index], end));
}

test('any run of them gives its keys and no others, however it is split', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...KEYS, ...NO_KEYS)),
      fc.array(fc.nat(), { maxLength: 40 }),
      (run, cuts) => {
        const bytes = Buffer.concat(run.map(({ sent }) => bytesOf(sent)));
        expect(decoded(...inPieces(bytes, cuts))).toEqual(run.flatMap(({ names }) => names));
      },
    ),
    fuzzing(500),
  );
});

test('any bytes mean the same split as whole, and after a silence the next key is heard', () => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...raw('\x1b\x1b\x1b[[OPM]\\201~$;A\x9b')));
  fc.assert(
    fc.property(fc.array(byte, { maxLength: 30, size: 'max' }), fc.array(fc.nat()), (values, cuts) => {
      const whole = decoded(Buffer.from(values), null, 'd');
      expect(decoded(...inPieces(Buffer.from(values), cuts), null, 'd')).toEqual(whole);
      expect(whole.at(-1)).toBe('d');
    }),
    fuzzing(2000),
  );
});

test.each([
  ['a lone Esc is the key, after a silence', ['\x1b', null], ['escape']],
  [
    'Esc and a quick key are both heard',
    ['\x1b', { late: 'q\x1b' }, { late: '\x1b[A' }],
    ['escape', 'q', 'escape', 'up'],
  ],
  ['an arrow is an arrow, though a pause splits it', ['\x1b', { late: '[A\x1bd' }], ['up']],
  [
    'Alt with [ or P leaves the next letter as it is',
    ['\x1b[', { late: 'd' }, '\x1bP', { late: 'w' }],
    ['d', 'w'],
  ],
  ['Esc twice is heard twice', ['\x1b\x1b', null], ['escape', 'escape']],
  [
    'Esc hides neither Ctrl-C nor a report',
    ['\x1b\x03\x1b\x1b[2;8R'],
    ['escape', 'ctrl-c', 'escape', { row: 2, column: 8 }],
  ],
  ['the rest of an arrow that comes too late does not walk left', ['\x1b', null, '[', 'Ad'], ['escape', 'd']],
  ['nor does it in application mode', ['\x1b', null, 'OAd'], ['escape', 'd']],
  ['a sequence that never ends is dropped', ['\x1b[1;', null, 'd'], ['d']],
  ['one sequence breaks off another', ['\x1b]0;wasd\x1b[B\x1b[1\x1b[A'], ['down', 'up']],
  ['Ctrl-C gets out of a paste that never ends', ['\x1b[200~wasd\x03'], ['ctrl-c']],
  ["the cursor's place is a report", ['\x1b[2;8R'], [{ row: 2, column: 8 }]],
])('%s', (_, chunks, names) => {
  expect(decoded(...chunks)).toEqual(names);
});

test('the rest of an arrow has over 200 ms to come, and a whole key waits for nothing', () => {
  const decoder = new InputDecoder();
  decoder.read(raw('\x1b'));
  expect(decoder.patience).toBeGreaterThan(200);
  decoder.read(raw('[A'));
  expect(decoder.patience).toBeUndefined();
});

test('a paste of megabytes is one paste, and is not held whole', () => {
  const [paste, ...rest] = decoded('\x1b[200~', ...Array(1000).fill('wasd'.repeat(1000)), '\x1b[20', '1~d');
  expect([paste.slice(0, 10), paste.length < 3000, rest]).toEqual(['paste:wasd', true, ['d']]);
});
