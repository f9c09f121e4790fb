import { defineFromBlueprint } from '../../../engine/definition.js';
import { difficultyOption, variantOf } from '../../../engine/variant.js';
import { DeepDungeonAdvisor } from './advice/advisor.js';
import { DEEP } from './content/deep.js';
import type { DeepContent } from './content/shape.js';
import chronicle from './records.js';
import { DeepDungeon, setUp } from './rules/game.js';
import { ImaginedDescent } from './rules/imagining.js';
import { DeepDungeonRulebook } from './rules/rulebook.js';
import { type DeepDungeonFrame, type DeepState, schemasFor } from './schema.js';
import { DeepDungeonPresenter } from './view/presenter.js';

export default defineFromBlueprint<DeepDungeonFrame, DeepContent, DeepState>({
  id: 'dungeon',
  rules: 'deep',
  title: 'Deep Dungeon',
  summary: 'Three floors, one lantern, and a party to keep alive',
  content: DEEP,
  options: (content) => [difficultyOption(content.handicaps)],
  chronicle,

  assemble(content, options) {
    const rulebook = new DeepDungeonRulebook(content, variantOf(options).difficulty);
    const advisor = new DeepDungeonAdvisor(rulebook);
    return {
      setUp: (settings) => setUp(rulebook, settings),
      createGame: (saved, luck) => new DeepDungeon(rulebook, saved, luck),
      imagine: (frame, world) => new ImaginedDescent(rulebook, frame, world).deal(),
      schemas: () => schemasFor(content),
      presenter: new DeepDungeonPresenter(rulebook, advisor),
      advisor,
    };
  },
});
