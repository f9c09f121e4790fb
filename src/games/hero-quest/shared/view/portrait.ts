import { type Line, type Tone, toned } from '../../../../engine/line.js';
import { capitalised } from '../../../../engine/words.js';
import { widthOf } from '../../../../text/width.js';
import { type FoeKind, isBoss, type QuestRulebook } from '../rules/rulebook.js';

/** Where a foe stands, and its colour if that is not its own. */
export interface Pose {
  readonly indent: number;
  readonly tone?: Tone;
}

export const POSES = {
  rest: { indent: 2 },
  lunge: { indent: 0 },
  recoil: { indent: 4, tone: 'bad' },
  turning: { indent: 2, tone: 'magic' },
  fallen: { indent: 2, tone: 'faint' },
} satisfies Record<string, Pose>;

/** The columns that a portrait needs to move in. */
const SWAY = POSES.recoil.indent;

/** Each stroke at twice the size: two characters above, and two below. */
const DOUBLED: Readonly<Record<string, string>> = {
  '/': ' // ',
  '\\': '\\  \\',
  '|': '| | ',
  _: '  __',
  '-': '--  ',
  '=': '==  ',
  '+': '+-| ',
  ';': '  ;;',
  '(': '/ \\ ',
  ')': ' \\ /',
  '[': '|"|_',
  ']': '"|_|',
  '<': ' / \\',
  '>': '\\ / ',
  '^': '/\\  ',
  '.': '. ',
  ',': '  ,,',
  '"': '""  ',
  '~': '~~~~',
  '#': '####',
  '@': '@@@@',
  o: '()  ',
  x: '><  ',
  v: '\\/  ',
};

/** A foe's picture, at twice the size if that fits in `room`. */
export class FoePortrait {
  readonly width: number;
  private readonly rows: readonly string[];
  private readonly tone: Tone;

  constructor({ tale }: QuestRulebook, kind: FoeKind, room?: { width: number; height: number }) {
    const drawn = tale.portraits[kind.id] ?? [];
    const margin = Math.min(...drawn.map((row) => row.search(/\S|$/)));
    const rows = drawn.map((row) => row.slice(margin).trimEnd());
    const width = Math.max(0, ...rows.map(({ length }) => length));
    const isDoubled = room && 2 * width + SWAY <= room.width && 2 * rows.length <= room.height;
    this.rows = isDoubled ? rows.flatMap(doubled) : rows;
    this.width = (isDoubled ? 2 * width : width) + SWAY;
    this.tone = isBoss(kind) ? 'fire' : 'earth';
  }

  get height(): number {
    return this.rows.length;
  }

  /** In the middle of `width` columns. */
  lines({ indent, tone = this.tone }: Pose, width = this.width): Line[] {
    const margin = ' '.repeat(indent + Math.max(0, (width - this.width) >> 1));
    return this.rows.map((row) => [toned(tone, margin + row)]);
  }
}

function doubled(row: string): string[] {
  const blocks = [...row].map((glyph) => (DOUBLED[glyph] ?? glyph).padEnd(4));
  return [0, 2].map((start) => blocks.map((block) => block.slice(start, start + 2)).join(''));
}

/** "Sir Aldous, at the bridge". */
export function stageTitleOf({ tale }: QuestRulebook, { id, part }: FoeKind, width: number): string {
  const name = capitalised(part.name);
  const landmark = tale.landmarks[id];
  const full = landmark ? `${name}, at ${landmark.name}` : name;
  return widthOf(full) <= width - 2 ? full : name;
}
