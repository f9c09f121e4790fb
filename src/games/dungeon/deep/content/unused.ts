import type { Location } from '../../../../content/location.js';
import { idsWhere, warnOfUnused, warnOfUnusedChanges } from '../../../../content/shapes/common.js';
import { squaresWith } from '../../../../engine/map.js';
import { reachableOn } from './checks.js';
import type { DeepContent, FloorRow } from './shape.js';
import { ANY_OCTOPOD, CASKET } from './symbols.js';

/** The ids of what one floor can have. */
interface FloorContents {
  readonly breeds: readonly string[];
  readonly supplies: readonly string[];
  readonly terrains: readonly (string | undefined)[];
  readonly moves: readonly string[];
  readonly hasCasket: boolean;
}

/** Warns of each new row that no game could show. Any kind, with any quirk, can be in the first party. */
export function warnOfUnusedContent(content: DeepContent, location: Location): void {
  if (location.isFaulty) return;
  const { boss, floors } = content;
  const contents = floors.map((floor) => contentsOf(floor, content));
  const warn = (table: 'breeds' | 'supplies' | 'terrains', advice: string) => {
    const used = contents.flatMap((floor) => floor[table]);
    warnOfUnused(content, table, used, advice, location);
    // The rules lay some built-in terrains themselves, such as walls and doors.
    if (table !== 'terrains') warnOfUnusedChanges(content, table, used, advice, location);
  };
  warn('breeds', 'Draw its symbol on a map, or list it in the octopods of a floor that is not drawn.');
  warn('supplies', 'Draw its symbol on a map, or list it in the supplies of a floor that is not drawn.');
  warn('terrains', 'Draw it on a map, or make it the pillar or the patches of a floor that is not drawn.');
  const moves = [boss, ...boss.risings, ...contents].flatMap((user) => user.moves);
  warnOfUnused(
    content,
    'foeMoves',
    moves,
    'List it in the moves of the boss, or of a breed that appears.',
    location,
  );
  if (floors.length === 1 && !contents[0]?.hasCasket) {
    const advice = `Relics are found at stairs and in caskets, so draw a ${CASKET} that can be reached.`;
    warnOfUnused(content, 'relics', [], advice, location);
  }
}

function contentsOf(floor: FloorRow, content: DeepContent): FloorContents {
  const placed = floor.map ? drawnOn(floor.map, floor, content) : dealtTo(floor);
  const moves = placed.breeds.flatMap((id) => [...(content.breeds[id]?.moves ?? []), ...floor.moves]);
  return { ...placed, moves };
}

function dealtTo({ octopods, supplies, pillar, patches }: FloorRow): Omit<FloorContents, 'moves'> {
  const terrains = [pillar, patches?.count ? patches.terrain : undefined];
  return { breeds: octopods, supplies, terrains, hasCasket: true };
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
    // An Octopod that keeps to one terrain is given a square of it.
    terrains: [...squares, ...breeds.map((id) => content.breeds[id]?.habit.keepsTo)],
    hasCasket: squaresWith(map, CASKET).some(reachableOn(content, map)),
  };
}
