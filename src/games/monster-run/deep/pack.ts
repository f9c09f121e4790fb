import { PackFormat } from '../../../content/pack.js';
import { examineBoards, makesBoardOf } from '../classic/pack.js';
import { MOST_TILES } from './content/deep.js';
import { deepShape } from './content/shape.js';
import game from './index.js';
import { NightRulebook } from './rules/rulebook.js';

export default new PackFormat(game, {
  shape: deepShape.where(makesBoardOf(MOST_TILES)),
  // Both dice can show anything, so the best luck goes as far in a round as it does in a classic roll.
  examine: (content) => examineBoards(content, (board) => new NightRulebook(content).roundsFor(board)),
});
