import type { Line } from '../../../../engine/line.js';
import { Memo } from '../../../../engine/memo.js';
import { roomIn, SMALLEST_VIEWPORT } from '../../../../engine/scene.js';
import { finishOf } from '../rules/path.js';
import { Lane, type Marker } from './lane.js';
import { DENSE, type Layout, laneWidth, layoutFor, type Plot, stretched } from './layouts.js';
import type { Tiles } from './tiles.js';

export const BOARD_PAGE_KEY = 'v';

/** The status is laid out for this. */
const NARROWEST = roomIn(SMALLEST_VIEWPORT).boardWidth;

/** One board's winding path, drawn as large as its plot allows. */
export class Path {
  readonly width: number;
  /** If not, only the part near the player is drawn. */
  readonly isWhole: boolean;
  private readonly layout: Layout;
  private readonly laneCount: number;
  private readonly lanes: Memo<Lane>;

  constructor(
    private readonly tiles: Tiles,
    private readonly board: string,
    private readonly plot: Plot,
  ) {
    const layout = layoutFor(board.length, plot);
    this.isWhole = layout !== undefined;
    this.layout = layout ?? stretched(DENSE, plot.width);
    this.width = Math.max(NARROWEST, laneWidth(this.layout));
    this.laneCount = Math.ceil(board.length / this.layout.tilesPerLane);
    this.lanes = new Memo(this.laneCount);
  }

  /** The first of the `markers` is the player's. The sky is left out unless there is room for all of it. */
  draw(markers: readonly Marker[], sky: readonly Line[]): Line[] {
    if (!this.isWhole) return this.drawNearby(markers);
    const path = this.drawWhole(markers);
    const excess = path.length + sky.length - this.plot.rows;
    // The last row of scenery is worth less than the sky.
    return excess <= Number(this.layout.hasScenery) ? [...sky, ...path].slice(0, this.plot.rows) : path;
  }

  drawWhole(markers: readonly Marker[]): Line[] {
    return this.drawLanes(markers, 0, this.laneCount);
  }

  private drawNearby(markers: readonly Marker[]): Line[] {
    const { tilesPerLane } = this.layout;
    const lanes = this.plot.rows - 1;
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
