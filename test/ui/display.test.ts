import { Palette } from '../../src/text/palette.js';
import { graphemes } from '../../src/text/width.js';
import { drawsInAscii, languageIn } from '../../src/ui/display.js';

test.each([
  [false, {}],
  [false, { LANG: 'en_GB.UTF-8' }],
  [false, { LANG: 'C', LC_CTYPE: 'UTF-8' }],
  [false, { LANG: 'de_DE.utf8@euro', LC_ALL: '' }],
  [true, { LANG: 'en_GB.UTF-8', LC_ALL: 'C' }],
  [true, { LANG: 'en_US' }],
  [true, { LC_CTYPE: 'ja_JP.eucJP' }],
  [true, { LANG: 'C.UTF-8', TERM: 'vt220' }],
])('ASCII is %s with %j', (ascii, env) => {
  expect(drawsInAscii({}, env)).toBe(ascii);
});

test("the language is the locale's", () => {
  expect([{ LANG: 'he_IL.UTF-8' }, { LANG: 'C' }].map(languageIn)).toEqual(['he', '']);
});

test('text falls into what a reader would call its characters', () => {
  const characters = [
    'é',
    'e\u0301',
    '勇',
    '👩🏽‍🚀',
    '👨‍👩‍👧',
    '🇬🇧',
    '🇫🇷',
    '❤️',
    '1️⃣',
    'น้ำ',
    'कि',
    '한'.normalize('NFD'),
    'ｶﾞ',
    ' ',
  ];
  expect(graphemes(characters.join(''))).toEqual(characters);
});

const TONES = 'faint strong player good bad warning treasure magic fire water leaf earth metal'.split(' ');
const XTERM =
  '000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff';
const SOLARIZED =
  '073642 dc322f 859900 b58900 268bd2 d33682 2aa198 eee8d5 002b36 cb4b16 586e75 657b83 839496 6c71c4 93a1a1 fdf6e3';

const channelsOf = (hex) => [...Buffer.from(hex, 'hex')];

/** As WCAG 2 defines it. */
function contrast(...colours) {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const [darker, lighter] = colours
    .map((channels) => channels.map((value) => linear(value / 255)))
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)
    .sort((a, b) => a - b);
  return lighter / darker;
}

function ofThe256(index) {
  if (index >= 232) return Array(3).fill(8 + 10 * (index - 232));
  return [36, 6, 1].map((place) => [0, 95, 135, 175, 215, 255][Math.floor((index - 16) / place) % 6]);
}

/** Every colour in which painted text may appear: some terminals brighten what is bold. */
function coloursOf(painted, sixteen, foreground) {
  const [, rich] = painted.match(/\[38;5;(\d+)m/) ?? [];
  if (rich) return [ofThe256(Number(rich))];
  const [, range, digit] = painted.match(/\[([39])([0-7])m/) ?? [];
  if (!range) return [channelsOf(foreground)];
  const bright = Number(digit) + 8;
  const indexes = range === '9' ? [bright] : [Number(digit), ...(painted.includes('[1m') ? [bright] : [])];
  return indexes.map((index) => channelsOf(sixteen.split(' ')[index]));
}

test.each([
  ["xterm's white", XTERM, '000000', 'ffffff'],
  ["xterm's black", XTERM, 'e5e5e5', '000000'],
  ['Solarized Dark', SOLARIZED, '839496', '002b36'],
])(
  'every tone has a contrast of 3:1 on %s, in 16 colours and in 256',
  (_, sixteen, foreground, background) => {
    for (const palette of [new Palette(1), new Palette(2)]) {
      const isWeak = (colour) => contrast(colour, channelsOf(background)) < 3;
      expect(
        TONES.filter((tone) => coloursOf(palette.paint('x', tone), sixteen, foreground).some(isWeak)),
      ).toEqual([]);
    }
  },
);

test("the measure finds xterm's bright cyan on white as weak as it is", () => {
  expect(contrast(channelsOf('00ffff'), channelsOf('ffffff'))).toBeCloseTo(1.25);
});
