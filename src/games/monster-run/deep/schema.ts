import * as v from 'valibot';
import { D6 } from '../../../engine/dice.js';
import type { Frame } from '../../../engine/frame.js';
import { eventOf, type Infer, wholeNumber } from '../../../engine/schema.js';
import { FINISH } from '../shared/content/shape.js';
import { OFF_THE_BOARD, sharedSchemasFor, WRONG_TILE } from '../shared/schema.js';
import { type DeepContent, MOST_DEEP_TILES } from './content.js';

const PHASES = ['move', 'treat', 'monster'] as const;

/** These size the exact solution, so they are bounded, though loosely. */
const MOST_ROUNDS = 40;
const MOST_POINTS = 1000;
const MOST_PIPS_IN_HAND = 9;
/** More than any content lets a round score without a prize, or the finish. A save must have room left for them. */
const POINTS_TO_COME = { round: 15, finish: 150 };

const TREAT_TOO_LARGE = 'The treat is too large';

export function schemasFor(content: DeepContent) {
  const shared = sharedSchemasFor(content, MOST_DEEP_TILES);
  const prizes = Object.values(content.monsters).map(({ prize = 0 }) => prize);
  const mostInARound = POINTS_TO_COME.round + Math.max(0, ...prizes);
  const die = wholeNumber(D6.low, D6.high);
  const pair = v.pipe(
    v.strictTuple([die, die]),
    v.check(([low, high]) => low <= high, 'The low die comes first'),
  );

  const event = v.variant('type', [
    ...shared.event.options,
    // Opens a round.
    eventOf(['dealt'], { dice: pair }),
    eventOf(['dawn'], {}),
  ]);

  const viewFields = {
    ...shared.viewFields,
    score: wholeNumber(0, MOST_POINTS),
    /** `[low, high]`, in `move`. */
    dice: v.nullable(pair),
    /** The die that was not moved by, in `monster`. */
    fightDie: v.nullable(die),
    /** Counting this one. */
    roundsLeft: wholeNumber(0, MOST_ROUNDS),
  };

  const view = v.pipe(
    v.object(viewFields),
    v.check(({ board, position }) => position < board.length, OFF_THE_BOARD),
    v.check(({ treat }) => treat <= MOST_PIPS_IN_HAND, TREAT_TOO_LARGE),
  );

  const tilesOf = { ...shared.tiles, move: shared.tiles.road, over: [...shared.tiles.road, FINISH] };
  const state = v.pipe(
    v.object({ ...viewFields, phase: v.picklist([...PHASES, 'over']) }),
    v.check(({ board, position, phase }) => tilesOf[phase].includes(board.charAt(position)), WRONG_TILE),
    v.check(
      ({ phase, dice, fightDie }) =>
        (phase === 'move') === (dice !== null) && (phase === 'monster') === (fightDie !== null),
      'The dice do not fit the phase',
    ),
    v.check(({ phase, roundsLeft }) => phase === 'over' || roundsLeft > 0, 'The night is over'),
    v.check(({ treat }) => treat <= MOST_PIPS_IN_HAND, TREAT_TOO_LARGE),
    v.check(
      ({ phase, score, roundsLeft }) =>
        phase === 'over' || score + mostInARound * roundsLeft + POINTS_TO_COME.finish <= MOST_POINTS,
      'The score is too high',
    ),
  );

  return { phases: PHASES, view, event, state };
}

type Schemas = ReturnType<typeof schemasFor>;

export type DeepPhaseName = (typeof PHASES)[number];
export type DeepRaceView = Infer<Schemas['view']>;
export type DeepRaceEvent = Infer<Schemas['event']>;
export type DeepRaceState = Infer<Schemas['state']>;
export type DeepRaceFrame = Frame<DeepRaceView, DeepRaceEvent, DeepPhaseName>;
