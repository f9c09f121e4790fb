import type { Location } from '../../../content/location.js';
import { PackFormat } from '../../../content/pack.js';
import { inTheCaseOf } from '../../../content/shapes/common.js';
import { firstDifference } from '../../../engine/plain-data.js';
import { checkContent } from './content/checks.js';
import { legendOf } from './content/floor-checks.js';
import type { BossRow, DeepContent, FloorRow } from './content/shape.js';
import { deepShape } from './content/shape.js';
import { warnOfUnusedContent } from './content/unused.js';
import { withTrueWording } from './content/wording.js';
import game from './index.js';

/** The pack's own `map` is the whole dungeon, under the first floor's name. */
function settle(given: DeepContent, builtIn: DeepContent, location: Location): DeepContent {
  const content = withTrueWording(given, builtIn);
  const [first, ...below] = content.floors;
  warnOfReplacedBoss(content, builtIn, location.at('boss'));
  const legend = legendOf(content);
  const drawn = (floor: FloorRow) => (floor.map ? { ...floor, map: inTheCaseOf(legend, floor.map) } : floor);
  if (!content.map) return { ...content, floors: [drawn(first), ...below.map(drawn)] };
  warnOfReplacedFloors(content, builtIn, location.at('floors'));
  const boss = forOneFloor(content.boss, builtIn.boss);
  return { ...content, boss, floors: [drawn({ ...first, map: content.map })] };
}

function warnOfReplacedFloors({ floors }: DeepContent, builtIn: DeepContent, location: Location): void {
  const complaint = 'can never appear, since the map at the top of the pack is the whole dungeon.';
  if (floors[0].map) location.at(1, 'map').warn('unused', complaint);
  for (const [index, floor] of floors.entries())
    if (index > 0 && firstDifference(floor, builtIn.floors[index]))
      location.at(index + 1).warn('unused', complaint);
}

/** Its symbol still marks the last door on a drawn map. */
function warnOfReplacedBoss({ boss, bosses }: DeepContent, builtIn: DeepContent, location: Location): void {
  const ignored = { symbol: '', greeting: '' };
  if (
    Object.keys(bosses).length > 0 &&
    firstDifference({ ...boss, ...ignored }, { ...builtIn.boss, ...ignored })
  )
    location.warn('unused', 'is changed, but can never appear, since one of the bosses takes its place.');
}

/** The built-in boss is a match for a party that has grown over three floors. A pack's own figures stand. */
function forOneFloor(boss: BossRow, { health, power }: BossRow): BossRow {
  return {
    ...boss,
    health: boss.health === health ? Math.ceil(health / 3) : boss.health,
    power: boss.power === power ? Math.ceil(power / 2) : boss.power,
  };
}

export default new PackFormat(game, {
  shape: deepShape.where(checkContent).where(warnOfUnusedContent),
  settle,
});
