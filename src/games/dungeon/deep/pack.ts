import { PackFormat } from '../../../content/pack.js';
import { inTheCaseOf } from '../../../content/shapes/common.js';
import { fitsTogether, legendOf } from './content/fit.js';
import { deepShape } from './content/shape.js';
import type { DeepContent, FloorRow } from './content/types.js';
import game from './index.js';

/** The pack's own `map` is the whole dungeon, under the first floor's name. */
function settle(content: DeepContent): DeepContent {
  const [first, ...below] = content.floors;
  const legend = legendOf(content);
  const drawn = (floor: FloorRow) => (floor.map ? { ...floor, map: inTheCaseOf(legend, floor.map) } : floor);
  if (content.map) return { ...content, floors: [drawn({ ...first, map: content.map })] };
  return { ...content, floors: [drawn(first), ...below.map(drawn)] };
}

export default new PackFormat(game, { shape: deepShape.where(fitsTogether), settle });
