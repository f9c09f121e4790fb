import { defineFromBlueprint } from '../../../engine/definition.js';
import { DungeonAdvisor } from './advice/advisor.js';
import { CatchPlanner } from './advice/plan.js';
import { CLASSIC } from './content/classic.js';
import chronicle from './records.js';
import { Dungeon } from './rules/game.js';
import { ImaginedRoom } from './rules/imagining.js';
import { DungeonRulebook } from './rules/rulebook.js';
import { setUp } from './rules/setup.js';
import { type DungeonFrame, type DungeonState, schemasFor } from './schema.js';
import { DungeonPresenter } from './view/presenter.js';

export default defineFromBlueprint<DungeonFrame, typeof CLASSIC, DungeonState>({
  id: 'dungeon',
  title: 'Dungeon',
  summary: `Catch monsters, evolve one, and escape past ${CLASSIC.boss.name}`,
  content: CLASSIC,
  chronicle,

  assemble(content) {
    const rulebook = new DungeonRulebook(content);
    const planner = new CatchPlanner(rulebook);
    return {
      setUp: (settings, world) => setUp(rulebook, settings, world),
      createGame: (saved, luck) => new Dungeon(rulebook, saved, luck),
      imagine: (frame, world) => new ImaginedRoom(rulebook, frame, world).deal(),
      schemas: () => schemasFor(content),
      presenter: new DungeonPresenter(rulebook, planner),
      advisor: new DungeonAdvisor(rulebook, planner),
    };
  },
});
