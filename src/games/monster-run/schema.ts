import * as v from 'valibot';
import { D6 } from '../../engine/dice.js';
import { LIMITS } from '../../engine/limits.js';
import { frameSchema, shownText, snapshotSchema, wholeNumber } from '../../engine/schema.js';
import { isBoard } from './board.js';
import { BONUSES, MODE_ID, spookShownAs, treatShownAs } from './content.js';
import { finishOf } from './formulas.js';
import type { MonsterRunView } from './frame.js';
import type { RaceState } from './game.js';

const PHASES = ['idle', 'treat', 'monster'] as const;

const tileNumber = wholeNumber(0, LIMITS.boardTiles - 1);
const treat = v.picklist(BONUSES);
const text = shownText;

const event = v.variant('type', [
  v.object({ type: v.picklist(['started', 'ran', 'finished']), text }),
  v.object({ type: v.literal('rolled'), value: wholeNumber(D6.low, D6.high), text }),
  v.object({ type: v.literal('moved'), from: tileNumber, to: tileNumber, text }),
  v.object({ type: v.literal('met'), tile: v.pipe(shownText, v.length(1)), text }),
  v.object({ type: v.picklist(['took', 'ignored']), treat, text }),
  v.object({ type: v.literal('fought'), total: wholeNumber(), power: wholeNumber(), won: v.boolean(), text }),
]);

const viewEntries = {
  board: v.pipe(v.string(), v.check(isBoard, 'This is no board')),
  position: tileNumber,
  score: wholeNumber(),
  treat,
};

function isOnBoard({ board, position }: MonsterRunView): boolean {
  return position <= finishOf(board);
}

function phaseFitsTile({ board, position, phase }: RaceState): boolean {
  switch (phase) {
    case 'idle':
      return position < finishOf(board);
    case 'treat':
      return treatShownAs(board.charAt(position)) !== undefined;
    case 'monster':
      return spookShownAs(board.charAt(position)) !== undefined;
    case 'over':
      return position === finishOf(board);
  }
}

const view = v.pipe(
  v.object(viewEntries),
  v.check((shown) => isOnBoard(shown), 'The position is off the board'),
);

const state = v.pipe(
  v.object({ ...viewEntries, phase: v.picklist([...PHASES, 'over']) }),
  v.check((saved) => phaseFitsTile(saved), 'The phase does not fit the position'),
);

export const raceFrameSchema = frameSchema(MODE_ID, { phases: PHASES, view, event });

export const raceSnapshotSchema = snapshotSchema(MODE_ID, state, event);
