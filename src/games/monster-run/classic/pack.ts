import { PackFormat } from '../../../content/pack.js';
import { contentShape, MOST_TILES } from '../shared/content/shape.js';
import { examineBoards, makesBoardOf } from '../shared/pack.js';
import game from './index.js';

export default new PackFormat(game, {
  shape: contentShape.where(makesBoardOf(MOST_TILES)),
  examine: (content) => examineBoards(content, () => Infinity),
});
