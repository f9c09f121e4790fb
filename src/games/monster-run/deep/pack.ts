import { PackFormat } from '../../../content/pack.js';
import { examineBoards, makesBoardOf } from '../shared/pack.js';
import { deepShape, MOST_DEEP_TILES } from './content.js';
import game from './index.js';
import { roundsFor } from './rules/race.js';

export default new PackFormat(game, {
  shape: deepShape.where(makesBoardOf(MOST_DEEP_TILES)),
  // Both dice can show anything, so the best luck goes as far in a round as it does in a classic roll.
  examine: (content) => examineBoards(content, (board) => roundsFor(content.night, board)),
});
