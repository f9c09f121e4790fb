import { type Line, type Span, toned } from '../../../../engine/line.js';
import { Memo } from '../../../../engine/memo.js';
import { roomIn, SMALLEST_VIEWPORT } from '../../../../engine/scene.js';
import { finishOf } from '../rules/board.js';
import { centred, type Figure } from './art.js';
import { type Area, BADGE_WIDTH, DENSE, type Layout, laneWidth, layoutFor, stretched } from './layouts.js';
import type { TileStyles } from './tiles.js';

export const BOARD_PAGE_KEY = 'v';

/** The status is laid out for this. */
const NARROWEST = roomIn(SMALLEST_VIEWPORT).boardWidth;

/** One board's winding path, drawn as large as its area allows. */
export class WindingPath {
  readonly width: number;
  /** If not, only the part near the player is drawn. */
  readonly isWhole: boolean;
  private readonly layout: Layout;
  private readonly laneCount: number;
  private readonly lanes: Memo<Lane>;

  constructor(
    private readonly tiles: TileStyles,
    private readonly board: string,
    private readonly area: Area,
  ) {
    const layout = layoutFor(board.length, area);
    this.isWhole = layout !== undefined;
    this.layout = layout ?? stretched(DENSE, area.width);
    this.width = Math.max(NARROWEST, laneWidth(this.layout));
    this.laneCount = Math.ceil(board.length / this.layout.tilesPerLane);
    this.lanes = new Memo(this.laneCount);
  }

  /** The first of the `markers` is the player's. The sky is left out unless there is room for all of it. */
  draw(markers: readonly Marker[], sky: readonly Line[]): Line[] {
    if (!this.isWhole) return this.drawNearby(markers);
    const path = this.drawWhole(markers);
    const excess = path.length + sky.length - this.area.rows;
    // The last row of scenery is worth less than the sky.
    return excess <= Number(this.layout.hasScenery) ? [...sky, ...path].slice(0, this.area.rows) : path;
  }

  drawWhole(markers: readonly Marker[]): Line[] {
    return this.drawLanes(markers, 0, this.laneCount);
  }

  private drawNearby(markers: readonly Marker[]): Line[] {
    const { tilesPerLane } = this.layout;
    const lanes = this.area.rows - 1;
    const centred = Math.floor((markers[0]?.tile ?? 0) / tilesPerLane) - Math.floor(lanes / 2);
    const first = Math.max(0, Math.min(this.laneCount - lanes, centred));
    const lastTile = Math.min(finishOf(this.board), (first + lanes) * tilesPerLane - 1);
    const caption = ` Tiles ${first * tilesPerLane}-${lastTile}. Press ${BOARD_PAGE_KEY} to see them all.`;
    return [...this.drawLanes(markers, first, lanes), caption];
  }

  private drawLanes(markers: readonly Marker[], first: number, count: number): Line[] {
    const laneAt = (index: number) =>
      this.lanes.get(index, () => new Lane(this.tiles, this.board, this.layout, index));
    return Array.from({ length: count }, (_, index) => laneAt(first + index).draw(markers)).flat();
  }
}

/** A figure on a tile. Where there is no room for all that share one, the first is drawn. */
export interface Marker {
  readonly tile: number;
  readonly figure: Figure;
}

type Cell = Span | string | readonly (Span | string)[];

/** One straight stretch of the path, with the bends that join it to its neighbours. */
class Lane {
  private readonly firstTile: number;
  private readonly runsRight: boolean;
  private readonly bendsIn: boolean;
  private readonly bendsOut: boolean;
  /** Only the figures move, so the rest is drawn once. */
  private readonly ground: readonly Line[];
  private readonly withoutFigures: readonly Line[];

  constructor(
    private readonly tiles: TileStyles,
    private readonly board: string,
    private readonly layout: Layout,
    private readonly index: number,
  ) {
    this.firstTile = index * layout.tilesPerLane;
    this.runsRight = index % 2 === 0;
    this.bendsIn = index > 0;
    this.bendsOut = this.firstTile + layout.tilesPerLane < board.length;
    this.ground = [...this.tileRows(), ...(layout.hasScenery ? [this.sceneryRow()] : [])];
    this.withoutFigures = this.withFigures([]);
  }

  draw(markers: readonly Marker[]): readonly Line[] {
    const here = markers.filter(({ tile }) => Math.floor(tile / this.layout.tilesPerLane) === this.index);
    return here.length === 0 ? this.withoutFigures : this.withFigures(here);
  }

  private withFigures(markers: readonly Marker[]): Line[] {
    const { tokenRows } = this.layout;
    const on = (tile: number) => markers.flatMap((marker) => (marker.tile === tile ? marker.figure : []));
    if (tokenRows === 0) return [this.roadRow((tile) => this.figuresRow(on(tile), 0) ?? this.faceOf(tile))];
    const rows = Array.from({ length: tokenRows }, (_, row) =>
      this.rowAbove((tile) => this.figuresRow(on(tile), row), row === 0 ? '▼' : '│'),
    );
    return [...rows, ...this.ground];
  }

  /** One row of the figures that stand on a tile. */
  private figuresRow([first, second]: readonly Figure[], row: number): Cell | undefined {
    const { tileWidth, tokenRows } = this.layout;
    if (!first) return undefined;
    if (tileWidth === 1) return toned(first.tone, first.letter);
    const bodyOf = (figure: Figure) => (tokenRows > 1 ? figure.tall[row] : figure.wide) ?? '';
    if (!second) return toned(first.tone, centred(bodyOf(first), tileWidth));
    const half = Math.floor((tileWidth - 1) / 2);
    const halfOf = (figure: Figure) => {
      const text = half >= BADGE_WIDTH ? bodyOf(figure) : row === tokenRows - 1 ? figure.letter : '';
      return toned(figure.tone, centred(text, half));
    };
    return [halfOf(first), ' '.repeat(tileWidth - 2 * half), halfOf(second)];
  }

  private tileRows(): Line[] {
    const { tileWidth } = this.layout;
    if (tileWidth <= BADGE_WIDTH) return [this.roadRow((tile) => this.faceOf(tile))];
    const part = (row: number) => (tile: number) =>
      this.tiles.box(this.board.charAt(tile), tile, tileWidth)[row];
    return [this.rowAbove(part(0), '│'), this.roadRow(part(1)), this.rowBelow(this.cells(part(2)))];
  }

  private faceOf(tile: number): Span {
    const symbol = this.board.charAt(tile);
    return this.layout.tileWidth > 1 ? this.tiles.badge(symbol) : this.tiles.letter(symbol);
  }

  private sceneryRow(): Line {
    return this.rowBelow([toned('faint', this.tiles.sceneryOf(this.index, laneWidth(this.layout) - 2))]);
  }

  private rowAbove(drawTile: (tile: number) => Cell | undefined, wayIn: string): Line {
    return this.between(this.bendsIn ? wayIn : ' ', this.cells(drawTile), ' ');
  }

  private roadRow(drawTile: (tile: number) => Cell | undefined): Line {
    const [entrance, exit] = this.runsRight ? ['╰', '╮'] : ['╯', '╭'];
    const cells = this.cells(drawTile, toned('earth', this.layout.link));
    return this.between(this.bendsIn ? entrance : ' ', cells, this.bendsOut ? exit : ' ');
  }

  private rowBelow(cells: readonly Cell[]): Line {
    return this.between(' ', cells, this.bendsOut ? '│' : ' ');
  }

  /** A cell for every place in the lane, in walking order, blank where there is nothing to draw. */
  private cells(drawTile: (tile: number) => Cell | undefined, link?: Span): Cell[] {
    const { tilesPerLane, tileWidth } = this.layout;
    const gap = ' '.repeat(this.layout.link.length);
    const cells: Cell[] = [];
    for (let tile = this.firstTile; tile < this.firstTile + tilesPerLane; tile++) {
      const exists = tile < this.board.length;
      if (tile > this.firstTile && gap) cells.push((exists && link) || gap);
      cells.push((exists && drawTile(tile)) || ' '.repeat(tileWidth));
    }
    return cells;
  }

  private between(entrance: string, cells: readonly Cell[], exit: string): Line {
    const row = [toned('earth', entrance), ...cells, toned('earth', exit)];
    return (this.runsRight ? row : row.reverse()).flat();
  }
}
