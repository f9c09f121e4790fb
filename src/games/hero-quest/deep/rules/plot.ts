import type { EndingId } from '../../classic/content/terms.js';
import { Plot } from '../../classic/rules/plot.js';

/** With up to nine decisions made, the ending goes by their share. */
export class NightPlot extends Plot {
  override get earnedEnding(): EndingId {
    const { decisions } = this.hero;
    const share = decisions.filter(({ isGenerous }) => isGenerous).length / decisions.length;
    if (share >= 2 / 3 && decisions.length > 1) return 'hearth';
    return share <= 1 / 3 ? 'crown' : 'road';
  }
}
