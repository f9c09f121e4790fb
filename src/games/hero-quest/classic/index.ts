import { defineFromBlueprint } from '../../../engine/definition.js';
import { settingOption } from '../shared/rules/setup.js';
import { ClassicQuestAdvisor } from './advice/advisor.js';
import { CLASSIC } from './content/classic.js';
import chronicle from './records.js';
import { ClassicHeroQuest } from './rules/game.js';
import { ClassicQuestRulebook } from './rules/rulebook.js';
import { imagine, setUp } from './rules/setup.js';
import { type ClassicState, type QuestFrame, schemasFor } from './schema.js';
import { ClassicQuestPresenter } from './view/presenter.js';

export default defineFromBlueprint<QuestFrame, typeof CLASSIC, ClassicState>({
  id: 'hero-quest',
  title: 'Hero Quest',
  summary: 'A small RPG: explore, gear up and beat three bosses',
  content: CLASSIC,
  options: (content) => [settingOption(content)],
  chronicle,

  assemble(content, options) {
    const rulebook = new ClassicQuestRulebook(content, options.setting);
    return {
      setUp: (_settings, world) => setUp(rulebook, world),
      createGame: (saved, luck) => new ClassicHeroQuest(rulebook, saved, luck),
      imagine: (frame, world) => imagine(rulebook, frame, world),
      schemas: () => schemasFor(content),
      presenter: new ClassicQuestPresenter(rulebook),
      advisor: new ClassicQuestAdvisor(rulebook),
    };
  },
});
