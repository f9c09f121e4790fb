import { defineFromBlueprint } from '../../../engine/definition.js';
import { difficultyOption, variantOf } from '../../../engine/variant.js';
import { settingOption } from '../classic/rules/setup.js';
import { NightAdvisor } from './advice/advisor.js';
import { DEEP } from './content/deep.js';
import type { NightContent } from './content/types.js';
import { DeepHeroQuest } from './rules/game.js';
import { ImaginedNight } from './rules/imagining.js';
import { NightRulebook } from './rules/rulebook.js';
import { setUp } from './rules/setup.js';
import { type DeepQuestFrame, type NightState, schemasFor } from './schema.js';
import { NightPresenter } from './view/presenter.js';

export default defineFromBlueprint<DeepQuestFrame, NightContent, NightState>({
  id: 'hero-quest',
  rules: 'deep',
  title: 'Deep Hero Quest',
  summary: 'Pick a calling, read each foe, and outrun the fire',
  content: DEEP,
  options: (content) => [settingOption(content), difficultyOption(content.handicaps)],
  records: () => import('./records.js'),

  assemble(content, options) {
    const rulebook = new NightRulebook(content, options.setting, variantOf(options).difficulty);
    return {
      setUp: (_settings, world) => setUp(rulebook, world),
      createGame: (saved, luck) => new DeepHeroQuest(rulebook, saved, luck),
      imagine: (frame, world) => new ImaginedNight(rulebook, frame, world).deal(),
      schemas: () => schemasFor(content),
      presenter: new NightPresenter(rulebook),
      advisor: new NightAdvisor(rulebook),
    };
  },
});
