import { PackFormat } from '../../../content/pack.js';
import { settled } from '../shared/content/settling.js';
import { examineGates } from './advice/gates/examination.js';
import { classicShape } from './content/shape.js';
import { warnOfUnusedContent } from './content/unused.js';
import game from './index.js';

export default new PackFormat(game, {
  shape: classicShape.where(warnOfUnusedContent),
  settle: settled,
  examine: examineGates,
});
