import { type Line, type Span, toned } from '../../../engine/line.js';
import { finishOf } from '../rules/path.js';
import { TOKEN } from './art.js';
import type { Tiles } from './tiles.js';

export const BOARD_WIDTH = 42;
export const BOARD_PAGE_KEY = 'v';

/** A way to draw the path, as lanes that run to the right and to the left in turn. */
interface Layout {
  readonly tilesPerLane: number;
  /** With two rows the token stands over its tile, and with three there is scenery too. */
  readonly rowsPerLane: 1 | 2 | 3;
  readonly tileWidth: number;
  /** What joins a tile to the next. */
  readonly link: string;
}

const ROOMY: Layout = { tilesPerLane: 10, rowsPerLane: 3, tileWidth: 3, link: '─' };
const CLOSE: Layout = { tilesPerLane: 20, rowsPerLane: 2, tileWidth: 1, link: '─' };
const DENSE: Layout = { tilesPerLane: 40, rowsPerLane: 1, tileWidth: 1, link: '' };

/** What stands over the path: the token, and a label three columns wide over each tile that is of note. */
export interface Markers {
  readonly position: number;
  readonly labels?: ReadonlyMap<number, Span>;
}

/** One board's winding path, with the token on it. */
export class Path {
  constructor(
    private readonly tiles: Tiles,
    private readonly board: string,
  ) {}

  fitsIn(rows: number): boolean {
    return this.layoutFor(rows) !== undefined;
  }

  /** Whole if any layout can hold it in `rows`, or else the part nearby. */
  draw(markers: Markers, rows: number, sky: readonly Line[]): Line[] {
    const layout = this.layoutFor(rows);
    if (!layout) return this.drawNearby(markers.position, rows - 1);
    const path = this.drawLanes(markers, layout, 0, this.lanesIn(layout));
    return path.length + sky.length <= rows ? [...sky, ...path] : path;
  }

  drawWhole(position: number): Line[] {
    return this.drawLanes({ position }, DENSE, 0, this.lanesIn(DENSE));
  }

  private layoutFor(rows: number): Layout | undefined {
    return [ROOMY, CLOSE, DENSE].find((layout) => this.lanesIn(layout) * layout.rowsPerLane <= rows);
  }

  private lanesIn(layout: Layout): number {
    return Math.ceil(this.board.length / layout.tilesPerLane);
  }

  private drawNearby(position: number, lanes: number): Line[] {
    const { tilesPerLane } = DENSE;
    const centred = Math.floor(position / tilesPerLane) - Math.floor(lanes / 2);
    const first = Math.max(0, Math.min(this.lanesIn(DENSE) - lanes, centred));
    const lastTile = Math.min(finishOf(this.board), (first + lanes) * tilesPerLane - 1);
    const caption = ` Tiles ${first * tilesPerLane}-${lastTile}. Press ${BOARD_PAGE_KEY} to see them all.`;
    return [...this.drawLanes({ position }, DENSE, first, lanes), caption];
  }

  private drawLanes(markers: Markers, layout: Layout, first: number, count: number): Line[] {
    return Array.from({ length: count }, (_, index) =>
      new Lane(this.tiles, this.board, layout, first + index).draw(markers),
    ).flat();
  }
}

/** One straight stretch of the path, with the bends that join it to its neighbours. */
class Lane {
  private readonly firstTile: number;
  private readonly runsRight: boolean;
  private readonly bendsIn: boolean;
  private readonly bendsOut: boolean;

  constructor(
    private readonly tiles: Tiles,
    private readonly board: string,
    private readonly layout: Layout,
    private readonly index: number,
  ) {
    this.firstTile = index * layout.tilesPerLane;
    this.runsRight = index % 2 === 0;
    this.bendsIn = index > 0;
    this.bendsOut = this.firstTile + layout.tilesPerLane < board.length;
  }

  draw(markers: Markers): Line[] {
    const { rowsPerLane } = this.layout;
    if (rowsPerLane === 1) return [this.tileRow(markers.position)];
    const rows = [this.tokenRow(markers), this.tileRow()];
    return rowsPerLane === 2 ? rows : [...rows, this.sceneryRow()];
  }

  private tokenRow({ position, labels }: Markers): Line {
    const { tileWidth, link } = this.layout;
    const token = toned('player', tileWidth > 1 ? `\\${TOKEN}/` : TOKEN);
    const labelOf = (tile: number) => {
      const label = labels?.get(tile);
      return label && toned(label.tone, tileWidth > 1 ? label.text : label.text.charAt(1));
    };
    const cells = this.cells((tile) => (tile === position ? token : labelOf(tile)), ' '.repeat(link.length));
    return this.between(this.bendsIn ? '▼' : ' ', cells, ' ');
  }

  /** With `position`, the token takes the place of its tile. */
  private tileRow(position?: number): Line {
    const cells = this.cells((tile) => {
      if (tile === position) return toned('player', TOKEN);
      const symbol = this.board.charAt(tile);
      return this.layout.tileWidth > 1 ? this.tiles.badge(symbol) : this.tiles.letter(symbol);
    }, this.layout.link);
    const [entrance, exit] = this.runsRight ? ['╰', '╮'] : ['╯', '╭'];
    return this.between(this.bendsIn ? entrance : ' ', cells, this.bendsOut ? exit : ' ');
  }

  private sceneryRow(): Line {
    const { tilesPerLane, tileWidth, link } = this.layout;
    const width = tilesPerLane * (tileWidth + link.length) - link.length;
    const scenery = this.tiles.sceneryOf(this.index).padEnd(width);
    return this.between(' ', [toned('faint', scenery)], this.bendsOut ? '│' : ' ');
  }

  /** A piece for every place in the lane, in walking order, blank where there is nothing to draw. */
  private cells(drawTile: (tile: number) => Span | undefined, link: string): (Span | string)[] {
    const { tilesPerLane, tileWidth } = this.layout;
    const cells: (Span | string)[] = [];
    for (let tile = this.firstTile; tile < this.firstTile + tilesPerLane; tile++) {
      const exists = tile < this.board.length;
      if (tile > this.firstTile && link) cells.push(exists ? toned('earth', link) : ' ');
      cells.push((exists && drawTile(tile)) || ' '.repeat(tileWidth));
    }
    return cells;
  }

  private between(entrance: string, cells: readonly (Span | string)[], exit: string): Line {
    const row = [toned('earth', entrance), ...cells, toned('earth', exit)];
    return this.runsRight ? row : row.reverse();
  }
}
