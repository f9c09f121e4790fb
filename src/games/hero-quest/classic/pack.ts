import { PackFormat } from '../../../content/pack.js';
import { examineGates } from './advice/gates/examination.js';
import { fitsTogether, keepsUsesToSupplies } from './content/fit.js';
import { settled } from './content/settling.js';
import { contentShape } from './content/shape.js';
import game from './index.js';

export default new PackFormat(game, {
  shape: contentShape.where(fitsTogether).where(keepsUsesToSupplies),
  settle: settled,
  examine: examineGates,
});
