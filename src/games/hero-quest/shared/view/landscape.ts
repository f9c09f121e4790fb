import { type Line, type Span, type Tone, toned } from '../../../../engine/line.js';
import { gridOf, UNSEEN } from '../../../../engine/map.js';
import { Memo } from '../../../../engine/memo.js';
import { type Tile, tiled } from '../../../../text/tiles.js';
import type { Tale } from '../content/tale-shape.js';
import { GROUND, GROUND_IDS, type GroundId } from '../content/terms.js';
import type { Place, QuestView } from '../schema.js';
import { type BoardLayout, SQUARE_WIDTH } from './layout.js';
import { isOriginOfFire, landmarkAt, type Pin, Scenery } from './scenery.js';

const PIN_TONES = { fire: 'fire', person: 'magic', boss: 'bad', loot: 'treasure' } as const;

export function groundNamed(tale: Tale, square: string): Tale['ground'][GroundId] | undefined {
  const id = GROUND_IDS.find((candidate) => GROUND[candidate] === square);
  return id && tale.ground[id];
}

type Pattern = (across: number, down: number, scale: number) => boolean;

/** Where a square's glyph goes, by columns and rows from its middle. */
const PATTERNS = {
  dot: (across, down) => across === 0 && down === 0,
  scatter: (across, down, scale) => (across + scale * down) % (2 * scale) === 0,
  thick: (across, down) => (across + down) % 2 === 0,
  solid: () => true,
} satisfies Record<string, Pattern>;

/** How a kind of square is drawn. One with no pattern is a mark, which stands for somebody. */
export interface Look {
  readonly glyph: string;
  readonly tone: Tone;
  readonly pattern?: keyof typeof PATTERNS;
  /** Whether this ground bears on play, so that no scenery may hide it. */
  readonly matters?: boolean;
}

/** By a Frame's symbol. Any other is a boss. */
function looksIn({ ground }: Tale): Record<string, Look> {
  return {
    [GROUND.open]: { ...ground.open, pattern: 'dot' },
    [GROUND.high]: { ...ground.high, pattern: 'scatter' },
    [GROUND.wet]: { ...ground.wet, pattern: 'scatter' },
    [GROUND.wild]: { ...ground.wild, pattern: 'scatter', matters: true },
    [GROUND.fire]: { ...ground.fire, pattern: 'thick', matters: true },
    [UNSEEN]: { glyph: '░', tone: 'faint', pattern: 'solid' },
    '@': { glyph: '@', tone: 'player' },
    $: { glyph: '$', tone: 'treasure' },
    '*': { glyph: '*', tone: 'treasure' },
    M: { glyph: 'M', tone: 'magic' },
    G: { glyph: 'G', tone: 'magic' },
  };
}

function tileOf({ glyph, tone, pattern, matters }: Look, scale: number): Tile {
  if (!pattern) return { tone, mark: scale > 1 ? `(${glyph})` : glyph };
  return {
    tone,
    fill: glyph,
    mark: matters ? glyph : '',
    isFilled: (across, down) => PATTERNS[pattern](across, down, scale),
  };
}

/** Draws one tale's maps, at any scale. A step changes only a few rows of one, so the rest are kept. */
export abstract class QuestLandscape<View extends QuestView = QuestView> {
  private readonly looks: Readonly<Record<string, Look>>;

  private readonly sheets = new Memo<{ scenery: Scenery; rows: Memo<Line[]> }>(4);

  constructor(
    private readonly tale: Tale,
    moreLooks: Readonly<Record<string, Look>> = {},
  ) {
    this.looks = { ...looksIn(tale), ...moreLooks };
  }

  /** A square as a legend shows it. */
  sampleOf(square: string): Span {
    const { tone, glyph } = this.lookOf(square);
    return toned(tone, glyph);
  }

  board(view: View, layout: BoardLayout): Line[] {
    const { map } = view;
    const pins = this.pinsIn(view);
    const { scale } = layout;
    const land = gridOf(map);
    const key = pins
      .map(({ x, y, name, badge, landmark }) => `${x} ${y} ${name} ${badge} ${landmark?.tone}`)
      .join();
    const { scenery, rows } = this.sheets.get(`${scale} ${key}`, () => ({
      scenery: new Scenery(pins, land, scale),
      rows: new Memo<Line[]>(500),
    }));
    const lines = map.flatMap((squares, y) =>
      rows.get(`${y} ${squares}`, () => this.draw(squares, y, scale, scenery)),
    );
    return layout.centred(lines, land.width * SQUARE_WIDTH * scale);
  }

  pinsIn(view: View): Pin[] {
    return view.places.map((place) => this.pinOf(place, view));
  }

  protected pinOf(place: Place, view: View): Pin {
    const { x, y, name, kind } = place;
    const landmark = landmarkAt(this.tale, place);
    const tone = isOriginOfFire(place) ? this.toneOfFire(view) : undefined;
    const isAlight = tone === 'fire' && kind !== 'fire';
    return {
      x,
      y,
      name,
      tone: PIN_TONES[kind],
      isAlight,
      landmark: landmark && tone ? { ...landmark, tone } : landmark,
    };
  }

  /** The colour of the place where the fire began, if not its own. */
  protected abstract toneOfFire(view: View): Tone | undefined;

  private lookOf(square: string): Look {
    return this.looks[square] ?? { glyph: square, tone: 'bad' };
  }

  private draw(squares: string, y: number, scale: number, scenery: Scenery): Line[] {
    const tiles = [...squares].map((square) => tileOf(this.lookOf(square), scale));
    return tiled(tiles, { across: SQUARE_WIDTH * scale, down: scale }, (row) =>
      scenery.rowAt(y * scale + row),
    );
  }
}
