import type { Location } from '../../../../content/location.js';
import { refuseRepeats, refuseStrangeSquares, requireSquares } from '../../../../content/shapes/common.js';
import { required } from '../../../../engine/errors.js';
import { type Point, samePoint } from '../../../../engine/grid.js';
import { gridOf, squaresWith, symbolAt } from '../../../../engine/map.js';
import { listed } from '../../../../engine/words.js';
import { START } from '../../shared/content/looks.js';
import { depthsOf, GREATEST_DEPTH, poolsOf } from './depths.js';
import type { DeepContent, FloorRow } from './shape.js';
import { ANY_OCTOPOD, CASKET, SIZE, STAIR } from './symbols.js';

/** Of all kinds together, on a floor that is drawn. */
const MOST_THINGS = 60;

/** All that a drawn floor may have. */
export function legendOf({ terrains, supplies, kinds, breeds, dilemmas, boss }: DeepContent): string[] {
  const rows = [
    ...[supplies, kinds, breeds, dilemmas].flatMap((table) => Object.values<{ symbol: string }>(table)),
    boss,
  ];
  return [START, STAIR, CASKET, ANY_OCTOPOD, ...Object.keys(terrains), ...rows.map(({ symbol }) => symbol)];
}

export function checkFloors(content: DeepContent, location: Location): void {
  const { floors } = content;
  const [depths, pools] = [depthsOf(floors), poolsOf(floors)];
  const gap = pools.findIndex((pool) => pool.length === 0);
  if (gap >= 0) location.at('floors').fault(`has no floor of depth ${gap + 1}, but has a deeper one.`);
  else if (pools.length > GREATEST_DEPTH)
    location.at('floors').fault(`goes ${pools.length} deep, and the most is ${GREATEST_DEPTH}.`);
  const at = (floor: FloorRow) => location.at('floors', floors.indexOf(floor) + 1);
  // A Frame tells the floors of one depth apart by their names.
  for (const pool of pools) refuseRepeats(pool.map((floor) => [at(floor).at('name'), floor.name]));
  for (const [index, floor] of floors.entries()) {
    const below = pools[depths[index] ?? 0];
    const stairs = below ? (floor.stairs ?? 1) : 0;
    if (below?.length === 1 && stairs === 2)
      at(floor)
        .at('stairs')
        .fault('is 2, but only one floor lies below. Give another floor the same depth as that.');
    if (floor.map)
      checkMap(content, floor.map, stairs, content.map ? location.at('map') : at(floor).at('map'));
    else checkPlan(content, floor, at(floor));
  }
}

export function requireOpen(
  { terrains }: DeepContent,
  symbol: string | undefined,
  isOpen: boolean,
  location: Location,
): void {
  const terrain = terrains[symbol ?? ''];
  if (terrain && (terrain.oil !== undefined) !== isOpen)
    location.fault(
      `must be ground that ${isOpen ? 'can' : "can't"} be entered: one with ${isOpen ? 'an' : 'no'} oil.`,
      { cause: ['terrains'] },
    );
}

function checkPlan(content: DeepContent, floor: FloorRow, location: Location): void {
  const { cells, roomWidth, roomHeight, families, supplies, octopods, dilemmas, stairs = 1 } = floor;
  requireOpen(content, floor.pillar, false, location.at('pillar'));
  requireOpen(content, floor.patches?.terrain, true, location.at('patches', 'terrain'));
  if (dilemmas && dilemmas.count > dilemmas.from.length)
    location
      .at('dilemmas', 'count')
      .fault(`is more than the ${dilemmas.from.length} that there are to pick from.`);
  const side = (whole: number, parts: number, least: number) =>
    Math.min(least, Math.floor((whole - 1) / parts) - 1);
  const smallest =
    side(SIZE.width, cells.across, roomWidth[0]) * side(SIZE.height, cells.down, roomHeight[0]);
  // Pillars take a quarter of a room at most. The player, the casket and each way on need a square each.
  const room = Math.floor(cells.across * cells.down * smallest * 0.75) - 2 - stairs - (dilemmas?.count ?? 0);
  const things = families.reduce((total, size) => total + size, supplies.length + octopods.length);
  if (things > room)
    location.fault(`has ${things} monsters and supplies, but its rooms may hold only ${room}.`);
}

function checkMap(content: DeepContent, map: readonly string[], stairs: number, location: Location): void {
  const { terrains, boss } = content;
  const isLast = stairs === 0;
  if (map.length === 0) return;
  refuseStrangeSquares(map, legendOf(content), location);
  requireSquares(map, START, 1, 'the start', location);
  requireSquares(map, boss.symbol, Number(isLast), `${boss.name}, on the last floor`, location);
  requireSquares(
    map,
    STAIR,
    stairs,
    stairs > 1 ? 'the two stairs' : 'the stair, on every floor but the last',
    location,
  );
  if (location.isFaulty) return;
  const things = [...map.join('')].filter((square) => !terrains[square]).length;
  if (things > MOST_THINGS)
    location.fault(`has ${things} monsters and things, and the most is ${MOST_THINGS}.`);
  const exit = isLast ? boss.symbol : STAIR;
  const isReached = reachableOn(content, map);
  if (squaresWith(map, exit).every(isReached)) warnOfUnreachable(content, map, isReached, location);
  else location.fault(`has no way from ${START} to ${exit}.`);
}

/** Which squares of a drawn floor the player can walk to. Beating the boss ends the game, so nobody gets behind it. */
export function reachableOn(
  { terrains, boss }: DeepContent,
  map: readonly string[],
): (square: Point) => boolean {
  const isOpen = (square = '') =>
    terrains[square] ? terrains[square].oil !== undefined : square !== boss.symbol;
  const start = required(squaresWith(map, START)[0], 'start');
  const flow = gridOf(map).flow(start, (point) => (isOpen(symbolAt(map, point)) ? 1 : undefined));
  return (square) => samePoint(square, start) || flow.pathTo(square).length > 0;
}

function warnOfUnreachable(
  { terrains }: DeepContent,
  map: readonly string[],
  isReached: (square: Point) => boolean,
  location: Location,
): void {
  for (const [y, row] of map.entries()) {
    const cutOff = [...row].flatMap((square, x) =>
      terrains[square] || isReached({ x, y }) ? [] : `${square} in column ${x + 1}`,
    );
    if (cutOff.length === 0) continue;
    const complaint = `has ${listed(cutOff)} of row ${y + 1}, which can't be reached from ${START}. Open a way there.`;
    location.warn('unreachable', complaint, { row: y });
  }
}
