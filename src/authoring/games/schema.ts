import * as v from 'valibot';
import { type GameSchemas, outcomeSchema } from '../../engine/formats.js';
import type { Frame, GameEvent } from '../../engine/frame.js';
import type { Ending } from '../../engine/game.js';
import { type Line, TONES } from '../../engine/line.js';
import { eventOf, listOf, prose, type Schema, signedNumber } from '../../engine/schema.js';

/** It holds its own picture, so a replay can be watched without the game's code. Any other fields are the game's. */
export interface UserView {
  readonly score: number;
  readonly goal: string;
  readonly lines: readonly Line[];
}

export type UserFrame = Frame<UserView, GameEvent>;

/** Only the game understands `saved`. The rest lets a save be listed without the game's code. */
export interface UserState {
  readonly saved: unknown;
  readonly score: number;
  readonly ending?: Ending | undefined;
}

export const MOST_LINES = 200;

/** The same for every game of a user's, so that none has to write any. */
export function userSchemas(): GameSchemas<UserFrame, UserState> {
  const span = v.object({ text: prose, tone: v.picklist(TONES) });
  const line: Schema<Line> = v.union([prose, listOf(v.union([prose, span]))]);
  const ending = v.object({ status: v.picklist(['won', 'lost']), ...outcomeSchema().entries });
  return {
    event: eventOf(['goal', 'said'], {}),
    view: v.looseObject({ score: signedNumber, goal: prose, lines: listOf(line, MOST_LINES) }),
    state: v.object({ saved: v.unknown(), score: signedNumber, ending: v.optional(ending) }),
  };
}
