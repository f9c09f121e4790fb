import { defineFromBlueprint } from '../../../engine/definition.js';
import { RaceAdvisor } from './advice/advisor.js';
import { CLASSIC } from './content/classic.js';
import { MonsterRun } from './rules/game.js';
import { Rulebook } from './rules/rulebook.js';
import { boardOption, setUp } from './rules/setup.js';
import { type RaceFrame, type RaceState, schemasFor } from './schema.js';
import { RacePresenter } from './view/presenter.js';

export default defineFromBlueprint<RaceFrame, typeof CLASSIC, RaceState>({
  id: 'monster-run',
  title: 'Monster Run',
  summary: 'A Halloween dice race for score',
  takesRivals: true,
  content: CLASSIC,
  options: (content) => [boardOption(content)],
  records: () => import('./records.js'),

  assemble(content) {
    const rulebook = new Rulebook(content);
    return {
      setUp: (settings, world) => setUp(content, settings, world),
      createGame: (saved, luck) => new MonsterRun(rulebook, saved, luck),
      // Nothing is hidden but the dice to come.
      imagine: ({ view, phase }) => ({ ...view, phase }),
      schemas: () => schemasFor(content),
      presenter: new RacePresenter(rulebook),
      advisor: new RaceAdvisor(rulebook),
    };
  },
});
