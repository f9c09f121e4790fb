import { firstTurn } from '../../engine/game.js';
import type { Mode } from '../../engine/ruleset.js';
import { validated } from '../../engine/schema.js';
import { boardOption, generateBoard } from './board.js';
import { best, greedy } from './bots.js';
import { MODE_ID } from './content.js';
import { started } from './events.js';
import type { MonsterRunFrame } from './frame.js';
import { MonsterRunGame } from './game.js';
import { hint } from './hint.js';
import { presenter } from './presenter.js';
import { review } from './review.js';
import { raceFrameSchema, raceSnapshotSchema } from './schema.js';

export const monsterRun: Mode<MonsterRunFrame> = {
  id: MODE_ID,
  title: 'Monster Run',
  summary: 'A Halloween dice race for score',
  options: [boardOption],
  presenter,
  frameSchema: raceFrameSchema,
  bots: [
    { name: 'best', choose: best },
    { name: 'greedy', choose: greedy },
  ],
  hint,
  review,

  start(settings, luck) {
    const board = settings.options[boardOption.name] ?? generateBoard(settings.seed);
    const progress = firstTurn(settings, [started(board)]);
    return new MonsterRunGame(progress, { board, position: 0, score: 0, treat: 0, phase: 'idle' }, luck);
  },

  restore(data, luck) {
    const snapshot = validated(raceSnapshotSchema, data, 'The saved game');
    return new MonsterRunGame(snapshot, snapshot.state, luck);
  },
};
