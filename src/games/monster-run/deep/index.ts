import { defineFromBlueprint } from '../../../engine/definition.js';
import { boardOption } from '../shared/rules/board.js';
import { RaceRulebook } from '../shared/rules/rulebook.js';
import { DeepRaceAdvisor } from './advice/advisor.js';
import { DEEP, type DeepContent, MOST_DEEP_TILES } from './content.js';
import chronicle from './records.js';
import { DeepMonsterRun, setUp } from './rules/game.js';
import { type DeepRaceFrame, type DeepRaceState, schemasFor } from './schema.js';
import { DeepRacePresenter } from './view/presenter.js';

export default defineFromBlueprint<DeepRaceFrame, DeepContent, DeepRaceState>({
  id: 'monster-run',
  rules: 'deep',
  title: 'Deep Monster Run',
  summary: 'Move by one die, fight with the other, beat the dawn',
  takesRivals: true,
  content: DEEP,
  options: (content) => [boardOption(content, MOST_DEEP_TILES)],
  chronicle,

  assemble(content) {
    const rulebook = new RaceRulebook(content);
    const { night } = content;
    return {
      setUp: (settings, world) => setUp(content, settings, world),
      createGame: (saved, luck) => new DeepMonsterRun(rulebook, night, saved, luck),
      // Nothing is hidden but the dice to come.
      imagine: ({ view, phase }) => ({ ...view, phase }),
      schemas: () => schemasFor(content),
      presenter: new DeepRacePresenter(rulebook, night),
      advisor: new DeepRaceAdvisor(rulebook, night),
    };
  },
});
