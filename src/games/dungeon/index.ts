import { firstTurn } from '../../engine/game.js';
import type { Mode } from '../../engine/ruleset.js';
import { validated } from '../../engine/schema.js';
import { bestChoice } from './advice/bot.js';
import { hintFor } from './advice/hint.js';
import { reviewOf } from './advice/review.js';
import { MODE_ID } from './content.js';
import { woke } from './events.js';
import type { DungeonFrame } from './frame.js';
import { dungeonFrameSchema } from './frame-schema.js';
import { DungeonGame } from './game.js';
import { layOut } from './layout.js';
import { dungeonSnapshotSchema } from './state.js';
import { presenter } from './view/presenter.js';
import { pluralOf } from './wording.js';

export const dungeon: Mode<DungeonFrame> = {
  id: MODE_ID,
  title: 'Dungeon',
  summary: 'Catch monsters, evolve one, and escape past Skeletor',
  options: [],
  presenter,
  frameSchema: dungeonFrameSchema,
  bots: [{ name: 'best', choose: bestChoice }],
  hint: hintFor,
  review: reviewOf,

  start(settings, luck) {
    return new DungeonGame(firstTurn(settings, [woke(settings.name)]), layOut(settings.seed), luck);
  },

  restore(data, luck) {
    const snapshot = validated(dungeonSnapshotSchema, data, 'The saved Dungeon game');
    return new DungeonGame(snapshot, snapshot.state, luck);
  },

  safeMoment({ events, view: { evolved } }) {
    const hasJustEvolved = evolved && events.some(({ type }) => type === 'evolved');
    return hasJustEvolved ? `the evolution of your ${pluralOf(evolved.kind)}` : undefined;
  },
};
