import { PackFormat } from '../../../content/pack.js';
import { inTheCaseOf } from '../../../content/shapes/common.js';
import { checkContent, legendOf } from './content/checks.js';
import type { BossRow, DeepContent, FloorRow } from './content/shape.js';
import { deepShape } from './content/shape.js';
import game from './index.js';

/** The pack's own `map` is the whole dungeon, under the first floor's name. */
function settle(content: DeepContent, builtIn: DeepContent): DeepContent {
  const [first, ...below] = content.floors;
  const legend = legendOf(content);
  const drawn = (floor: FloorRow) => (floor.map ? { ...floor, map: inTheCaseOf(legend, floor.map) } : floor);
  if (!content.map) return { ...content, floors: [drawn(first), ...below.map(drawn)] };
  const boss = forOneFloor(content.boss, builtIn.boss);
  return { ...content, boss, floors: [drawn({ ...first, map: content.map })] };
}

/** The built-in boss is a match for a party that has grown over three floors. A pack's own figures stand. */
function forOneFloor(boss: BossRow, { health, power }: BossRow): BossRow {
  return {
    ...boss,
    health: boss.health === health ? Math.ceil(health / 3) : boss.health,
    power: boss.power === power ? Math.ceil(power / 2) : boss.power,
  };
}

export default new PackFormat(game, { shape: deepShape.where(checkContent), settle });
