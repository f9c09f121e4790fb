import { defineFromBlueprint } from '../../../engine/definition.js';
import { boardOption } from '../classic/rules/setup.js';
import { NightAdvisor } from './advice/advisor.js';
import { DEEP, type DeepContent, MOST_TILES } from './content/deep.js';
import { DeepMonsterRun } from './rules/game.js';
import { NightRulebook } from './rules/rulebook.js';
import { setUp } from './rules/setup.js';
import { type DeepRaceFrame, type DeepRaceState, schemasFor } from './schema.js';
import { NightPresenter } from './view/presenter.js';

export default defineFromBlueprint<DeepRaceFrame, DeepContent, DeepRaceState>({
  id: 'monster-run',
  rules: 'deep',
  title: 'Deep Monster Run',
  summary: 'Move by one die, fight with the other, and be home by dawn',
  takesRivals: true,
  content: DEEP,
  options: (content) => [boardOption(content, MOST_TILES)],
  records: () => import('./records.js'),

  assemble(content) {
    const rulebook = new NightRulebook(content);
    return {
      setUp: (settings, world) => setUp(rulebook, settings, world),
      createGame: (saved, luck) => new DeepMonsterRun(rulebook, saved, luck),
      // Nothing is hidden but the dice to come.
      imagine: ({ view, phase }) => ({ ...view, phase }),
      schemas: () => schemasFor(content),
      presenter: new NightPresenter(rulebook),
      advisor: new NightAdvisor(rulebook),
    };
  },
});
