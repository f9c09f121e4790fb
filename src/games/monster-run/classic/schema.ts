import * as v from 'valibot';
import type { Frame } from '../../../engine/frame.js';
import type { Infer } from '../../../engine/schema.js';
import { type Content, FINISH, MOST_TILES } from '../shared/content/shape.js';
import {
  OFF_THE_BOARD,
  type RaceEvent,
  type RaceView,
  sharedSchemasFor,
  WRONG_TILE,
} from '../shared/schema.js';

const PHASES = ['idle', 'treat', 'monster'] as const;

export function schemasFor(content: Content) {
  const { event, viewFields, tiles } = sharedSchemasFor(content, MOST_TILES);
  const tilesOf = { ...tiles, idle: tiles.road, over: [FINISH] };
  const view = v.pipe(
    v.object(viewFields),
    v.check(({ board, position }) => position < board.length, OFF_THE_BOARD),
  );
  // Nothing is hidden, so the whole state is the view and the phase.
  const state = v.pipe(
    v.object({ ...viewFields, phase: v.picklist([...PHASES, 'over']) }),
    v.check(({ board, position, phase }) => tilesOf[phase].includes(board.charAt(position)), WRONG_TILE),
  );
  return { phases: PHASES, view, event, state };
}

type Schemas = ReturnType<typeof schemasFor>;

export type PhaseName = (typeof PHASES)[number];
export type RaceState = Infer<Schemas['state']>;
export type RaceFrame = Frame<RaceView, RaceEvent, PhaseName>;
