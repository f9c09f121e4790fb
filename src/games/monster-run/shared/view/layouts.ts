/** A way to draw the path, as lanes that run to the right and to the left in turn. */
export interface Layout {
  readonly tilesPerLane: number;
  /** A tile is a letter at 1, a badge at 3, and a box of three rows if it is any wider. */
  readonly tileWidth: number;
  /** What joins a tile to the next. */
  readonly link: string;
  /** With none, a token takes the place of its tile. */
  readonly tokenRows: 0 | 1 | 2;
  readonly hasScenery: boolean;
}

/** The columns and rows that the path and the sky over it may take. */
export interface Area {
  readonly width: number;
  readonly rows: number;
}

export const SKY_ROWS = 3;
export const BADGE_WIDTH = 3;
/** A box this wide has room for a name. */
export const NAMED_WIDTH = 10;
/** One at each end of a lane. */
const BENDS = 2;

/** For a large window, which can spare the rows for the sky too. */
const SPACIOUS: readonly Layout[] = [
  { tilesPerLane: 8, tileWidth: NAMED_WIDTH, link: '─', tokenRows: 2, hasScenery: true },
  { tilesPerLane: 7, tileWidth: NAMED_WIDTH, link: '─', tokenRows: 1, hasScenery: true },
  { tilesPerLane: 10, tileWidth: 7, link: '─', tokenRows: 2, hasScenery: true },
  { tilesPerLane: 10, tileWidth: 5, link: '─', tokenRows: 1, hasScenery: true },
  { tilesPerLane: 10, tileWidth: 3, link: '──', tokenRows: 2, hasScenery: true },
];

export const DENSE: Layout = { tilesPerLane: 40, tileWidth: 1, link: '', tokenRows: 0, hasScenery: false };

const COMPACT: readonly Layout[] = [
  { tilesPerLane: 10, tileWidth: 3, link: '─', tokenRows: 1, hasScenery: true },
  { tilesPerLane: 13, tileWidth: 3, link: '', tokenRows: 1, hasScenery: true },
  { tilesPerLane: 20, tileWidth: 1, link: '─', tokenRows: 1, hasScenery: false },
  DENSE,
];

/** The largest that holds so many tiles. */
export function layoutFor(tiles: number, area: Area): Layout | undefined {
  const underSky = { ...area, rows: area.rows - SKY_ROWS };
  return [
    ...SPACIOUS.map((layout) => fitted(layout, tiles, underSky)),
    ...COMPACT.map((layout) => fitted(layout, tiles, area)),
  ].find(Boolean);
}

/** With lanes as long as `width` allows. */
export function stretched(layout: Layout, width: number): Layout {
  const { tileWidth, link } = layout;
  return { ...layout, tilesPerLane: Math.floor((width - BENDS + link.length) / (tileWidth + link.length)) };
}

export function laneWidth({ tilesPerLane, tileWidth, link }: Layout): number {
  return tilesPerLane * (tileWidth + link.length) - link.length + BENDS;
}

/** Its lanes are lengthened only as far as they must be. */
function fitted(layout: Layout, tiles: number, { width, rows }: Area): Layout | undefined {
  const { tokenRows, tileWidth, hasScenery } = layout;
  const lanes = Math.floor(rows / (tokenRows + (tileWidth > BADGE_WIDTH ? 3 : 1) + Number(hasScenery)));
  const longer = { ...layout, tilesPerLane: Math.max(layout.tilesPerLane, Math.ceil(tiles / lanes)) };
  return lanes > 0 && laneWidth(longer) <= width ? longer : undefined;
}
