import { type Line, type Span, toned } from '../../../../engine/line.js';
import { centred, type Figure } from './art.js';
import { BADGE_WIDTH, type Layout, laneWidth } from './layouts.js';
import type { Tiles } from './tiles.js';

/** A figure on a tile. Where there is no room for all that share one, the first is drawn. */
export interface Marker {
  readonly tile: number;
  readonly figure: Figure;
}

type Cell = Span | string | readonly (Span | string)[];

/** One straight stretch of the path, with the bends that join it to its neighbours. */
export class Lane {
  private readonly firstTile: number;
  private readonly runsRight: boolean;
  private readonly bendsIn: boolean;
  private readonly bendsOut: boolean;
  /** Only the figures move, so the rest is drawn once. */
  private readonly ground: readonly Line[];
  private readonly deserted: readonly Line[];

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
    this.ground = [...this.tileRows(), ...(layout.hasScenery ? [this.sceneryRow()] : [])];
    this.deserted = this.peopledBy([]);
  }

  draw(markers: readonly Marker[]): readonly Line[] {
    const here = markers.filter(({ tile }) => Math.floor(tile / this.layout.tilesPerLane) === this.index);
    return here.length === 0 ? this.deserted : this.peopledBy(here);
  }

  private peopledBy(markers: readonly Marker[]): Line[] {
    const { tokenRows } = this.layout;
    const on = (tile: number) => markers.flatMap((marker) => (marker.tile === tile ? marker.figure : []));
    if (tokenRows === 0) return [this.roadRow((tile) => this.crowd(on(tile), 0) ?? this.faceOf(tile))];
    const rows = Array.from({ length: tokenRows }, (_, row) =>
      this.rowAbove((tile) => this.crowd(on(tile), row), row === 0 ? '▼' : '│'),
    );
    return [...rows, ...this.ground];
  }

  /** One row of the figures that stand on a tile. */
  private crowd([first, second]: readonly Figure[], row: number): Cell | undefined {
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
