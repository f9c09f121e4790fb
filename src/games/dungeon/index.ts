import { type Advice, Advisor } from '../../engine/advisor.js';
import { defineGame } from '../../engine/definition.js';
import { bestChoice } from './advice/bot.js';
import { hintFor } from './advice/hint.js';
import { reviewOf } from './advice/review.js';
import { woke } from './events.js';
import type { DungeonFrame } from './frame.js';
import { dungeonFrameSchema } from './frame-schema.js';
import { DungeonGame } from './game.js';
import { layOut } from './layout.js';
import { type DungeonState, dungeonSnapshotSchema } from './state.js';
import { presenter } from './view/presenter.js';
import { pluralOf } from './wording.js';

class DungeonAdvisor extends Advisor<DungeonFrame> {
  override review = reviewOf;

  override advise(frame: DungeonFrame): Advice {
    return { choice: bestChoice(frame), reason: () => hintFor(frame).reason };
  }

  override safeMoment({ events, view: { evolved } }: DungeonFrame) {
    const hasJustEvolved = evolved && events.some(({ type }) => type === 'evolved');
    return hasJustEvolved ? `the evolution of your ${pluralOf(evolved.kind)}` : undefined;
  }
}

export default defineGame<DungeonFrame, null, DungeonState>({
  id: 'dungeon',
  title: 'Dungeon',
  summary: 'Catch monsters, evolve one, and escape past Skeletor',
  content: null,
  assemble: () => ({
    setUp: ({ seed, name }) => ({ state: layOut(seed), events: [woke(name)] }),
    createGame: (saved, luck) =>
      new DungeonGame(saved, new DungeonGame(saved, 'explore').startingPhase, luck),
    schemas: () => ({ ...dungeonFrameSchema, state: dungeonSnapshotSchema }),
    presenter,
    advisor: new DungeonAdvisor(),
  }),
});
