import type { Place } from '../../../../content/place.js';
import {
  column,
  refuseRepeats,
  refuseStrangeSquares,
  requireSquares,
} from '../../../../content/shapes/common.js';
import { gridOf, squaresWith, symbolAt } from '../../../../engine/map.js';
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
export function checkContent(content: DeepContent, place: Place): void {
  const { terrains, supplies, kinds, breeds, boss, evolveAt, start, places, names } = content;
  refuseRepeats([
    [place.at("a drawn floor's mark for any Octopod"), ANY_OCTOPOD],
    ...Object.keys(terrains).map((symbol) => [place.at('terrains', symbol), symbol] as const),
    [place.at('boss', 'symbol'), boss.symbol],
    ...column(supplies, 'symbol', place.at('supplies')),
    ...column(breeds, 'symbol', place.at('breeds')),
    ...column(kinds, 'symbol', place.at('kinds')),
  ]);
  refuseRepeats(names.map((name, index) => [place.at('names', index + 1), name]));
  if (breeds[boss.id]) place.at('breeds', boss.id).fault("has the boss's id.", { cause: ['boss', 'id'] });
  if (evolveAt[0] >= evolveAt[1]) place.at('evolveAt').fault('must rise.');
  if (start.monsters > places)
    place.at('start', 'monsters').fault(`is more than the party's ${places} places.`, { cause: ['places'] });
  for (const symbol of [WALL, FLOOR, DOOR]) {
    if (terrains[symbol]) requireOpen(content, symbol, symbol !== WALL, place.at('terrains', symbol));
    else place.at('terrains', symbol).fault("can't be taken out, since floors are dug from it.");
  }
  for (const [id, { habit }] of Object.entries(breeds))
    requireOpen(content, habit.keepsTo, true, place.at('breeds', id, 'habit', 'keepsTo'));
  for (const [index, floor] of content.floors.entries()) {
    const at = place.at('floors', index + 1);
    const isLast = index === content.floors.length - 1;
    if (floor.map) checkMap(content, floor.map, isLast, content.map ? place.at('map') : at.at('map'));
    else checkPlan(content, floor, at);
  }
}

function requireOpen(
  { terrains }: DeepContent,
  symbol: string | undefined,
  isOpen: boolean,
  place: Place,
): void {
  const terrain = terrains[symbol ?? ''];
  if (terrain && (terrain.oil !== undefined) !== isOpen)
    place.fault(
      `must be ground that ${isOpen ? 'can' : "can't"} be entered: one with ${isOpen ? 'an' : 'no'} oil.`,
      { cause: ['terrains'] },
    );
}

function checkPlan(content: DeepContent, floor: FloorRow, place: Place): void {
  const { cells, roomWidth, roomHeight, families, supplies, octopods } = floor;
  requireOpen(content, floor.pillar, false, place.at('pillar'));
  requireOpen(content, floor.patches?.terrain, true, place.at('patches', 'terrain'));
  const side = (whole: number, parts: number, least: number) =>
    Math.min(least, Math.floor((whole - 1) / parts) - 1);
  const smallest =
    side(SIZE.width, cells.across, roomWidth[0]) * side(SIZE.height, cells.down, roomHeight[0]);
  // Pillars take a quarter of a room at most. The player, the casket and the way on need a square each.
  const room = Math.floor(cells.across * cells.down * smallest * 0.75) - 3;
  const things = families.reduce((total, size) => total + size, supplies.length + octopods.length);
  if (things > room) place.fault(`has ${things} monsters and supplies, but its rooms may hold only ${room}.`);
}

function checkMap(content: DeepContent, map: readonly string[], isLast: boolean, place: Place): void {
  const { terrains, boss } = content;
  if (map.length === 0) return;
  refuseStrangeSquares(map, legendOf(content), place);
  requireSquares(map, START, 1, 'the start', place);
  requireSquares(map, boss.symbol, Number(isLast), `${boss.name}, on the last floor`, place);
  requireSquares(map, STAIR, Number(!isLast), 'the stair, on every floor but the last', place);
  const [start] = squaresWith(map, START);
  if (place.isFaulty || !start) return;
  const things = [...map.join('')].filter((square) => !terrains[square]).length;
  if (things > MOST_THINGS) place.fault(`has ${things} monsters and things, and the most is ${MOST_THINGS}.`);
  const exit = isLast ? boss.symbol : STAIR;
  const cost = (square = '') => (terrains[square] ? terrains[square].oil : 1);
  if (
    !gridOf(map).route(
      start,
      (point) => symbolAt(map, point) === exit,
      (point) => cost(symbolAt(map, point)),
    )
  )
    place.fault(`has no way from ${START} to ${exit}.`);
}
