import { type Line, type Span, type Tone, toned } from '../../../../engine/line.js';
import { gridOf } from '../../../../engine/map.js';
import { Memo } from '../../../../engine/memo.js';
import { GROUND, GROUND_IDS, type GroundId } from '../content/terms.js';
import type { Tale } from '../content/types.js';
import type { Place, QuestView } from '../schema.js';
import { type Easel, SQUARE_WIDTH } from './easel.js';
import { isSeatOfFire, landmarkAt } from './landmarks.js';
import { type Pin, Scenery } from './scenery.js';
import { type Cell, type Look, looksIn, markOf, tileOf } from './tiles.js';

const PIN_TONES = { fire: 'fire', person: 'magic', boss: 'bad', loot: 'treasure' } as const;

export function groundNamed(tale: Tale, square: string): Tale['ground'][GroundId] | undefined {
  const id = GROUND_IDS.find((candidate) => GROUND[candidate] === square);
  return id && tale.ground[id];
}

/** Draws one tale's maps, at any scale. A step changes only a few rows of one, so the rest are kept. */
export class Landscape<View extends QuestView = QuestView> {
  private readonly looks: Readonly<Record<string, Look>>;
  private readonly tiles = new Memo<Cell[][]>(100);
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

  board(view: View, easel: Easel): Line[] {
    const { map } = view;
    const pins = this.pinsIn(view);
    const { scale } = easel;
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
    return easel.centred(lines, land.width * SQUARE_WIDTH * scale);
  }

  pinsIn(view: View): Pin[] {
    return view.places.map((place) => this.pinOf(place, view));
  }

  protected pinOf(place: Place, view: View): Pin {
    const { x, y, name, kind } = place;
    const landmark = landmarkAt(this.tale, place);
    const tone = isSeatOfFire(place) ? this.toneOfFire(view) : undefined;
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

  /** The colour of the place where the fire began, if not its own. It burns until the first boss falls. */
  protected toneOfFire({ bossesBeaten }: View): Tone | undefined {
    return bossesBeaten === 0 ? 'fire' : undefined;
  }

  private lookOf(square: string): Look {
    return this.looks[square] ?? markOf(square, 'bad');
  }

  /** Each span costs the screen time, so neighbours of one tone make one, and a space goes with any. */
  private draw(squares: string, y: number, scale: number, scenery: Scenery): Line[] {
    const tiles = [...squares].map((square) =>
      this.tiles.get(square + scale, () => tileOf(this.lookOf(square), scale)),
    );
    return Array.from({ length: scale }, (_, row) => {
      const over = scenery.rowAt(y * scale + row);
      const spans: { text: string; tone: Tone }[] = [];
      let last: (typeof spans)[number] | undefined;
      let column = 0;
      for (const tile of tiles) {
        for (const cell of tile[row] ?? []) {
          const { text, tone } = (!cell.isKept && over[column]) || cell;
          column++;
          if (last && (last.tone === tone || text === ' ')) last.text += text;
          else {
            last = { text, tone };
            spans.push(last);
          }
        }
      }
      return spans;
    });
  }
}
