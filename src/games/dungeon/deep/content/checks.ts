import type { Location } from '../../../../content/location.js';
import {
  column,
  refuseRepeats,
  refuseStrangeSquares,
  requireSquares,
} from '../../../../content/shapes/common.js';
import { required } from '../../../../engine/errors.js';
import { type Point, samePoint } from '../../../../engine/grid.js';
import { gridOf, squaresWith, symbolAt } from '../../../../engine/map.js';
import { listed } from '../../../../engine/words.js';
import { FLOOR, START } from '../../shared/content/looks.js';
import type { DeepContent, FloorRow } from './shape.js';
import { ANY_OCTOPOD, CASKET, DOOR, SIZE, STAIR, WALL } from './symbols.js';

/** Of all kinds together, on a floor that is drawn. */
const MOST_THINGS = 60;

/** All that a drawn floor may have. */
export function legendOf({ terrains, supplies, kinds, breeds, boss }: DeepContent): string[] {
  const rows = [
    ...[supplies, kinds, breeds].flatMap((table) => Object.values<{ symbol: string }>(table)),
    boss,
  ];
  return [START, STAIR, CASKET, ANY_OCTOPOD, ...Object.keys(terrains), ...rows.map(({ symbol }) => symbol)];
}

/** The rules that hold between the parts of the content. */
export function checkContent(content: DeepContent, location: Location): void {
  const { terrains, supplies, kinds, breeds, boss, evolveAt, start, places, names } = content;
  refuseRepeats([
    [location.at("a drawn floor's mark for any Octopod"), ANY_OCTOPOD],
    ...Object.keys(terrains).map((symbol) => [location.at('terrains', symbol), symbol] as const),
    [location.at('boss', 'symbol'), boss.symbol],
    ...column(supplies, 'symbol', location.at('supplies')),
    ...column(breeds, 'symbol', location.at('breeds')),
    ...column(kinds, 'symbol', location.at('kinds')),
  ]);
  refuseRepeats(names.map((name, index) => [location.at('names', index + 1), name]));
  if (breeds[boss.id]) location.at('breeds', boss.id).fault("has the boss's id.", { cause: ['boss', 'id'] });
  if (evolveAt[0] >= evolveAt[1]) location.at('evolveAt').fault('must rise.');
  if (start.monsters > places)
    location
      .at('start', 'monsters')
      .fault(`is more than the party's ${places} places.`, { cause: ['places'] });
  for (const symbol of [WALL, FLOOR, DOOR]) {
    if (terrains[symbol]) requireOpen(content, symbol, symbol !== WALL, location.at('terrains', symbol));
    else location.at('terrains', symbol).fault("can't be taken out, since floors are dug from it.");
  }
  for (const [id, { habit }] of Object.entries(breeds))
    requireOpen(content, habit.keepsTo, true, location.at('breeds', id, 'habit', 'keepsTo'));
  for (const [index, floor] of content.floors.entries()) {
    const at = location.at('floors', index + 1);
    const isLast = index === content.floors.length - 1;
    if (floor.map) checkMap(content, floor.map, isLast, content.map ? location.at('map') : at.at('map'));
    else checkPlan(content, floor, at);
  }
}

function requireOpen(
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
  const { cells, roomWidth, roomHeight, families, supplies, octopods } = floor;
  requireOpen(content, floor.pillar, false, location.at('pillar'));
  requireOpen(content, floor.patches?.terrain, true, location.at('patches', 'terrain'));
  const side = (whole: number, parts: number, least: number) =>
    Math.min(least, Math.floor((whole - 1) / parts) - 1);
  const smallest =
    side(SIZE.width, cells.across, roomWidth[0]) * side(SIZE.height, cells.down, roomHeight[0]);
  // Pillars take a quarter of a room at most. The player, the casket and the way on need a square each.
  const room = Math.floor(cells.across * cells.down * smallest * 0.75) - 3;
  const things = families.reduce((total, size) => total + size, supplies.length + octopods.length);
  if (things > room)
    location.fault(`has ${things} monsters and supplies, but its rooms may hold only ${room}.`);
}

function checkMap(content: DeepContent, map: readonly string[], isLast: boolean, location: Location): void {
  const { terrains, boss } = content;
  if (map.length === 0) return;
  refuseStrangeSquares(map, legendOf(content), location);
  requireSquares(map, START, 1, 'the start', location);
  requireSquares(map, boss.symbol, Number(isLast), `${boss.name}, on the last floor`, location);
  requireSquares(map, STAIR, Number(!isLast), 'the stair, on every floor but the last', location);
  if (location.isFaulty) return;
  const things = [...map.join('')].filter((square) => !terrains[square]).length;
  if (things > MOST_THINGS)
    location.fault(`has ${things} monsters and things, and the most is ${MOST_THINGS}.`);
  const exit = isLast ? boss.symbol : STAIR;
  const isReached = reachableOn(content, map);
  if (squaresWith(map, exit).some(isReached)) warnOfUnreachable(content, map, isReached, location);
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
