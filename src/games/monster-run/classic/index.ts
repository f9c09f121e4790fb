import { defineFromBlueprint } from '../../../engine/definition.js';
import { HOLLOW_LANE } from '../shared/content/hollow-lane.js';
import type { Content } from '../shared/content/shape.js';
import { boardOption } from '../shared/rules/board.js';
import { RaceRulebook } from '../shared/rules/rulebook.js';
import { ClassicRaceAdvisor } from './advice.js';
import chronicle from './records.js';
import { MonsterRun, setUp } from './rules.js';
import { type RaceFrame, type RaceState, schemasFor } from './schema.js';
import { ClassicRacePresenter } from './view.js';

export default defineFromBlueprint<RaceFrame, Content, RaceState>({
  id: 'monster-run',
  title: 'Monster Run',
  summary: 'A Halloween dice race for score',
  takesRivals: true,
  content: HOLLOW_LANE,
  options: (content) => [boardOption(content)],
  chronicle,

  assemble(content) {
    const rulebook = new RaceRulebook(content);
    return {
      setUp: (settings, world) => setUp(content, settings, world),
      createGame: (saved, luck) => new MonsterRun(rulebook, saved, luck),
      // Nothing is hidden but the dice to come.
      imagine: ({ view, phase }) => ({ ...view, phase }),
      schemas: () => schemasFor(content),
      presenter: new ClassicRacePresenter(rulebook),
      advisor: new ClassicRaceAdvisor(rulebook),
    };
  },
});
