import { defineFromBlueprint } from '../../../engine/definition.js';
import { difficultyOption, variantOf } from '../../../engine/variant.js';
import { settingOption } from '../shared/rules/setup.js';
import { DeepQuestAdvisor } from './advice/advisor.js';
import { DEEP } from './content/deep.js';
import type { DeepContent } from './content/shape.js';
import chronicle from './records.js';
import { DeepHeroQuest } from './rules/game.js';
import { ImaginedDeepQuest } from './rules/imagining.js';
import { DeepQuestRulebook } from './rules/rulebook.js';
import { setUp } from './rules/setup.js';
import { type DeepQuestFrame, type DeepState, schemasFor } from './schema.js';
import { DeepQuestPresenter } from './view/presenter.js';

export default defineFromBlueprint<DeepQuestFrame, DeepContent, DeepState>({
  id: 'hero-quest',
  rules: 'deep',
  title: 'Deep Hero Quest',
  summary: 'Pick a calling, read each foe, and outrun the fire',
  content: DEEP,
  options: (content) => [settingOption(content), difficultyOption(content.handicaps)],
  chronicle,

  assemble(content, options) {
    const rulebook = new DeepQuestRulebook(content, options.setting, variantOf(options).difficulty);
    return {
      setUp: (_settings, world) => setUp(rulebook, world),
      createGame: (saved, luck) => new DeepHeroQuest(rulebook, saved, luck),
      imagine: (frame, world) => new ImaginedDeepQuest(rulebook, frame, world).deal(),
      schemas: () => schemasFor(content),
      presenter: new DeepQuestPresenter(rulebook),
      advisor: new DeepQuestAdvisor(rulebook),
    };
  },
});
