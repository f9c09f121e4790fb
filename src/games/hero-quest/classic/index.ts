import { defineFromBlueprint } from '../../../engine/definition.js';
import { QuestAdvisor } from './advice/advisor.js';
import { CLASSIC } from './content/classic.js';
import { HeroQuest } from './rules/game.js';
import { imagine } from './rules/imagining.js';
import { Rulebook } from './rules/rulebook.js';
import { settingOption, setUp } from './rules/setup.js';
import { type QuestFrame, type QuestState, schemasFor } from './schema.js';
import { QuestPresenter } from './view/presenter.js';

export default defineFromBlueprint<QuestFrame, typeof CLASSIC, QuestState>({
  id: 'hero-quest',
  title: 'Hero Quest',
  summary: 'A small RPG: explore, gear up and beat three bosses',
  content: CLASSIC,
  options: (content) => [settingOption(content)],
  records: () => import('./records.js'),

  assemble(content, options) {
    const rulebook = new Rulebook(content, options.setting);
    return {
      setUp: (_settings, world) => setUp(rulebook, world),
      createGame: (saved, luck) => new HeroQuest(rulebook, saved, luck),
      imagine: (frame, world) => imagine(rulebook, frame, world),
      schemas: () => schemasFor(content),
      presenter: new QuestPresenter(rulebook),
      advisor: new QuestAdvisor(rulebook),
    };
  },
});
