import { type Point, samePoint } from '../../../../engine/grid.js';
import { type Line, plainText, type Span, toned } from '../../../../engine/line.js';
import { UNSEEN } from '../../../../engine/map.js';
import { magnification, roomIn, type Viewport } from '../../../../engine/scene.js';
import { healthBar } from '../../../../text/gauge.js';
import { middleOf, type Tile, type TileSize, tiled } from '../../../../text/tiles.js';
import { clipped, padded } from '../../../../text/width.js';
import { FLOOR } from '../../shared/content/looks.js';
import { FEWEST_STAGE_ROWS } from '../../shared/view/stage.js';
import type { KindRow } from '../content/shape.js';
import { type DungeonRulebook, ofKind } from '../rules/rulebook.js';
import { DungeonWording, statsText } from '../rules/wording.js';
import type { DungeonView, FriendlyKind } from '../schema.js';
import { toneOf } from './portraits.js';
import { heard } from './prose.js';

const BAR_WIDTH = 10;
/** What the status needs, however small the room. */
const NARROWEST = 41;
/** Those of the status that are not a kind's. */
const FIXED_ROWS = 5;
/** In any larger square, a letter would be lost. */
const MOST_MAGNIFIED = 3;
const FOG: Tile = { tone: 'faint', fill: '░' };
const EMPTY: Tile = { tone: 'faint', mark: '·' };
const YOU: Tile = { tone: 'player', mark: '@' };
const EXIT = toned('treasure', '►');

/** Draws the room, and the status below it, for one size of window. */
export class RoomArtist {
  readonly width: number;
  readonly height: number;
  private readonly size: TileSize;
  private readonly words: DungeonWording;

  constructor(
    private readonly rulebook: DungeonRulebook,
    private readonly viewport: Viewport,
  ) {
    const { width, height } = rulebook.grid;
    const statusRows = FIXED_ROWS + rulebook.presentKinds.length;
    const scale = Math.min(MOST_MAGNIFIED, magnification(viewport, 2 * width + 1, height, statusRows));
    // Two columns to a row keep the room in proportion, and one more holds the exit.
    this.size = { across: 2 * scale, down: scale };
    this.width = Math.max(NARROWEST, 2 * scale * width + 1);
    this.height = Math.max(FEWEST_STAGE_ROWS, scale * height);
    this.words = new DungeonWording(rulebook);
  }

  /** A small room is drawn in the middle of the board. */
  draw(view: DungeonView): Line[] {
    const { size } = this;
    const margin = ' '.repeat((this.width - 1 - size.across * this.rulebook.grid.width) / 2);
    const room = view.map.flatMap((row, y) => {
      const tiles = [...row].map((symbol, x) => this.tile(symbol, { x, y }, view));
      const door = y === view.exitRow ? middleOf(size) : undefined;
      return tiled(tiles, size).map((cells, line) => [margin, ...cells, line === door ? EXIT : ' ']);
    });
    const above = Math.floor((this.height - room.length) / 2);
    return Array.from({ length: this.height }, (_, y) => room[y - above] ?? '');
  }

  /** The rows of the kinds double as the legend of their letters. */
  status(view: DungeonView): Line[] {
    const { player, evolved } = view;
    const health = `${player.health}/${this.rulebook.content.hero.health}`.padStart(6);
    return [
      this.legend(),
      [
        ' Health ',
        ...healthBar(player.health, Math.max(player.health, this.rulebook.content.hero.health), BAR_WIDTH),
        `${health}  Skill ${player.skill}`,
      ],
      [' ', toned(view.nearby > 0 ? 'strong' : 'faint', heard(view))],
      [toned('faint', ` Caught so far, of the ${this.words.teamSize} needed:`)],
      ...this.kindsShown(view).map((kind) => this.progressRow(kind, view)),
      evolved
        ? [
            toned('treasure', ' ★ '),
            toned(toneOf(this.rulebook.row(evolved.kind)), this.words.name(evolved.kind)),
            `: ${statsText(evolved)}`,
          ]
        : [toned('faint', ' ★ No evolved monster yet')],
    ];
  }

  /** Those that the room has. If they don't all fit, those of which most are held: the party page has the rest. */
  private kindsShown({ collection }: DungeonView): FriendlyKind[] {
    const present = this.rulebook.presentKinds;
    const rows = roomIn(this.viewport).height - this.height - FIXED_ROWS;
    const held = (kind: FriendlyKind) => ofKind(kind, collection).length;
    const fitting = present.toSorted((a, b) => held(b) - held(a)).slice(0, rows);
    return present.filter((kind) => fitting.includes(kind));
  }

  private tile(symbol: string, square: Point, { waiting }: DungeonView): Tile {
    if (symbol === UNSEEN) return FOG;
    if (symbol === FLOOR) return EMPTY;
    const row = this.rulebook.rowWithSymbol(symbol);
    if (!row) return YOU;
    const met = waiting.find((monster) => samePoint(monster, square));
    return { tone: toneOf(row), mark: symbol, note: met ? `${met.skill}/${met.health}` : '' };
  }

  /** When the row can't hold them all, the plainest marks go unexplained. */
  private legend(): Line {
    const { hostile, boss } = this.rulebook.content;
    const foes = [...Object.values(hostile).filter(({ count }) => count > 0), boss].map((row) => [
      marker(row),
      `${row.name} `,
    ]);
    const entries = [
      [toned('player', '@'), ' you '],
      [toned('faint', '░░'), ' fog '],
      ...foes,
      [EXIT, ' exit'],
    ];
    while (entries.length > 0 && plainText(entries.flat()).length > this.width + 1) entries.shift();
    return [' ', ...entries.flat()];
  }

  private pips(kind: FriendlyKind, count: number): Span[] {
    // Full and empty must differ in shape under --ascii too.
    return [
      toned(toneOf(this.rulebook.row(kind)), '●'.repeat(count)),
      toned('faint', '·'.repeat(this.rulebook.content.catchesToEvolve - count)),
    ];
  }

  private progressRow(kind: FriendlyKind, view: DungeonView): Line {
    const { count, skill } = this.rulebook.teamOf(kind, view.collection);
    const nameWidth = this.width > NARROWEST ? 16 : 8;
    const name = padded(clipped(this.words.name(kind), nameWidth), nameWidth + 1);
    const start = [' ', marker(this.rulebook.row(kind)), name, ...this.pips(kind, count)];
    const hidden = view.unmet[kind] ?? 0;
    if (count === 0) return [...start, ` ${hidden} still hidden`];
    const sums = `skill ${skill}, ${hidden} hidden`;
    const inFull = [...start, ` total ${sums}`];
    return plainText(inFull).length <= this.width + 2 ? inFull : [...start, ` ${sums}`];
  }
}

function marker(row: KindRow): Span {
  return toned(toneOf(row), `${row.symbol} `);
}
