import { type Line, type Span, type Tone, toned } from '../../engine/line.js';
import { EMPTY, FINISH, START, spookShownAs } from './content.js';

export const TOKEN = '@';

const TONES: Readonly<Record<string, Tone>> = {
  [START]: 'strong',
  [FINISH]: 'good',
  [EMPTY]: 'faint',
  c: 'treasure',
  p: 'fire',
  1: 'water',
  2: 'magic',
  3: 'bad',
};

export function toneOf(symbol: string): Tone {
  return TONES[symbol] ?? 'faint';
}

/** A monster goes by its initial, since its type's number would be taken for its power. */
export function tileLetter(symbol: string): string {
  return spookShownAs(symbol)?.name.charAt(0) ?? symbol;
}

/** A tile three columns wide. Monsters have square brackets, so shape tells them apart without colour. */
export function tileBadge(symbol: string): Span {
  const inside = symbol === EMPTY ? ' ' : tileLetter(symbol);
  return toned(toneOf(symbol), spookShownAs(symbol) ? `[${inside}]` : `(${inside})`);
}

const PORTRAITS: Readonly<Record<string, readonly string[]>> = {
  c: ['', ' |\\  .---.  /|', ' | >( /// )< |', " |/  '---'  \\|", ''],
  p: ['     __)__', "   .' ^ ^ '.", '  (    ^    )', '  (  \\vvv/  )', "   '-.___.-'"],
  1: ['     .---.', '    / O O \\', '  ~(   o   )~', '    |     |', '    \\/\\/\\/\\'],
  2: ['   /\\     /\\', '  /  \\^^^/  \\', '  >  O   O  <', '   \\  (_)  /', '    \\ VvV /'],
  3: [' |\\  .-v-.  /|', ' | \\( o o )/ |', ' |  \\ v-v /  |', ' |   \\_^_/   |', ' |/\\/|   |\\/\\|'],
  [FINISH]: ['      /\\ ||', '     /  \\||', '    /____\\|', '    |[] _ |', '    |__|_||'],
};

export function portrait(symbol: string): Line[] {
  return (PORTRAITS[symbol] ?? []).map((row) => [toned(toneOf(symbol), row)]);
}

const PIPS: readonly (readonly string[])[] = [
  ['     ', '  ?  ', '     '],
  ['     ', '  ●  ', '     '],
  ['●    ', '     ', '    ●'],
  ['●    ', '  ●  ', '    ●'],
  ['●   ●', '     ', '●   ●'],
  ['●   ●', '  ●  ', '●   ●'],
  ['●   ●', '●   ●', '●   ●'],
];

/** A die that shows `value`, or a question mark for one not yet thrown. */
export function dieFace(value: number | undefined, tone: Tone): Line[] {
  const rows = (PIPS[value ?? 0] ?? []).map((pips) => `│ ${pips} │`);
  return ['╭───────╮', ...rows, '╰───────╯'].map((row) => [toned(tone, row)]);
}

export const SKY: readonly Line[] = [
  [
    toned('faint', '  .     '),
    toned('magic', '^v^'),
    toned('faint', '      *       .       '),
    toned('treasure', ' .-.'),
    toned('faint', '   .'),
  ],
  [
    toned('faint', '     *        .      '),
    toned('magic', '^v^'),
    toned('faint', '    *    '),
    toned('treasure', '( ( '),
  ],
  [toned('faint', ' .         *      .        .     '), toned('treasure', " '-'"), toned('faint', '  *')],
];

/** What stands beside the path. Each stretch takes the next row, so no two neighbours look alike. */
export const GRAVEYARD: readonly string[] = [
  '    †    ,,      ∩ †        ♣♣     ,  ',
  '  ♣     ∩∩    ,      †   ,,     ∩     ',
  '     ,,    †     ♣♣    ∩      † †     ',
  '  ∩ †    ,     ∩     ,,    ♣      †   ',
];
