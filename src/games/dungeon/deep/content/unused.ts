import type { Location } from '../../../../content/location.js';
import { idsWhere, warnOfUnused, warnOfUnusedChanges } from '../../../../content/shapes/common.js';
import { squaresWith } from '../../../../engine/map.js';
import { depthsOf } from './depths.js';
import { reachableOn } from './floor-checks.js';
import type { DeepContent, FloorRow, Gain } from './shape.js';
import { ANY_OCTOPOD, CASKET } from './symbols.js';

/** The ids of what one floor can have. */
interface FloorContents {
  readonly breeds: readonly string[];
  readonly supplies: readonly string[];
  readonly terrains: readonly (string | undefined)[];
  readonly dilemmas: readonly string[];
  readonly moves: readonly string[];
  readonly hasCasket: boolean;
}

/** Warns of each new row that no game could show. Any kind, with any quirk, can be in the first party. */
export function warnOfUnusedContent(content: DeepContent, location: Location): void {
  if (location.isFaulty) return;
  const { floors } = content;
  const contents = floors.map((floor) => contentsOf(floor, content));
  const warn = (table: 'breeds' | 'supplies' | 'terrains' | 'dilemmas', advice: string) => {
    const used = contents.flatMap((floor) => floor[table]);
    warnOfUnused(content, table, used, advice, location);
    // The rules lay some built-in terrains themselves, such as walls and doors.
    if (table !== 'terrains') warnOfUnusedChanges(content, table, used, advice, location);
  };
  warn('breeds', 'Draw its symbol on a map, or list it in the octopods of a floor that is not drawn.');
  warn('supplies', 'Draw its symbol on a map, or list it in the supplies of a floor that is not drawn.');
  warn('terrains', 'Draw it on a map, or make it the pillar or the patches of a floor that is not drawn.');
  warn('dilemmas', 'Draw its symbol on a map, or list it in the dilemmas of a floor that is not drawn.');
  warnOfUnusedFloorKeys(floors, location.at('floors'));
  const depths = depthsOf(floors);
  const guardianIds = floors.flatMap(({ guardian }, index) =>
    guardian && depths[index] !== 1 ? guardian : [],
  );
  warnOfUnused(
    content,
    'guardians',
    guardianIds,
    'Make it the guardian of a floor below the first.',
    location,
  );
  const guardians = guardianIds.flatMap((id) => content.guardians[id] ?? []);
  const pool = Object.values(content.bosses);
  const gatekeepers = [...(pool.length > 0 ? pool : [content.boss]), ...guardians];
  const risings = gatekeepers.flatMap((foe) => foe.risings);
  const moves = [...gatekeepers, ...risings, ...contents].flatMap((user) => user.moves);
  warnOfUnused(
    content,
    'foeMoves',
    moves,
    'List it in the moves of the boss, or of a breed that appears.',
    location,
  );
  const options = contents
    .flatMap(({ dilemmas }) => dilemmas)
    .flatMap((id) => content.dilemmas[id]?.options ?? []);
  const gains = [...guardians.map(({ reward }) => reward), ...options.map(({ gain = {} }) => gain)];
  const hasOffers = Math.max(...depths) > 1 || contents.some(({ hasCasket }) => hasCasket);
  warnOfUnusedRelics(content, gains, hasOffers, location);
}

/** `hasOffers` is whether there is a stair or a casket. */
function warnOfUnusedRelics(
  content: DeepContent,
  gains: readonly Gain[],
  hasOffers: boolean,
  location: Location,
): void {
  const given = gains.map(({ relic }) => relic);
  if (hasOffers || gains.some(({ relicChoice }) => relicChoice)) {
    const offered = idsWhere(content.relics, ({ isReserved }) => !isReserved);
    const advice = "It is reserved, so make it a dilemma's gain or a guardian's reward.";
    warnOfUnused(content, 'relics', [...offered, ...given], advice, location);
  } else {
    const advice = `Relics are found at stairs and in caskets, so draw a ${CASKET} that can be reached.`;
    warnOfUnused(content, 'relics', given, advice, location);
  }
}

function warnOfUnusedFloorKeys(floors: readonly FloorRow[], location: Location): void {
  const depths = depthsOf(floors);
  for (const [index, { guardian, stairs, map, dilemmas }] of floors.entries()) {
    const warn = (key: string, reason: string) =>
      location.at(index + 1, key).warn('unused', `does nothing, since ${reason}.`);
    if (guardian && depths[index] === 1) warn('guardian', 'no stair leads down to the first floor');
    if (stairs && depths[index] === Math.max(...depths)) warn('stairs', 'the last floor has no stair');
    if (dilemmas && map) warn('dilemmas', 'the floor is drawn. Draw their symbols on its map');
  }
}

function contentsOf(floor: FloorRow, content: DeepContent): FloorContents {
  const placed = floor.map ? drawnOn(floor.map, floor, content) : dealtTo(floor);
  const moves = placed.breeds.flatMap((id) => [...(content.breeds[id]?.moves ?? []), ...floor.moves]);
  return { ...placed, moves };
}

function dealtTo({ octopods, supplies, pillar, patches, dilemmas }: FloorRow): Omit<FloorContents, 'moves'> {
  const terrains = [pillar, patches?.count ? patches.terrain : undefined];
  return { breeds: octopods, supplies, terrains, dilemmas: dilemmas?.from ?? [], hasCasket: true };
}

function drawnOn(
  map: readonly string[],
  { octopods }: FloorRow,
  content: DeepContent,
): Omit<FloorContents, 'moves'> {
  const squares = [...map.join('')];
  const isDrawn = ({ symbol }: { readonly symbol: string }) => squares.includes(symbol);
  const anyOctopod = octopods.length > 0 ? octopods : Object.keys(content.breeds);
  const breeds = [...idsWhere(content.breeds, isDrawn), ...(squares.includes(ANY_OCTOPOD) ? anyOctopod : [])];
  return {
    breeds,
    supplies: idsWhere(content.supplies, isDrawn),
    dilemmas: idsWhere(content.dilemmas, isDrawn),
    // An Octopod that keeps to one terrain is given a square of it.
    terrains: [...squares, ...breeds.map((id) => content.breeds[id]?.habit.keepsTo)],
    hasCasket: squaresWith(map, CASKET).some(reachableOn(content, map)),
  };
}
