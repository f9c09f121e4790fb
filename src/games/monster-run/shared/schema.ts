import * as v from 'valibot';
import { D6 } from '../../../engine/dice.js';
import type { Frame } from '../../../engine/frame.js';
import { eventOf, type Infer, shownText, wholeNumber } from '../../../engine/schema.js';
import { type Content, EMPTY, FINISH, START, type TileRow } from './content/shape.js';

/** What the rule sets have in common. */
export function sharedSchemasFor(content: Content, mostTiles: number) {
  const symbolsOf = (rows: Readonly<Record<string, TileRow>>) =>
    Object.values(rows).map(({ symbol }) => symbol);
  const [treats, monsters] = [symbolsOf(content.treats), symbolsOf(content.monsters)];
  const innerTiles = new Set([EMPTY, ...treats, ...monsters]);
  const isBoard = (text: string) =>
    text.length <= mostTiles &&
    text.startsWith(START) &&
    text.endsWith(FINISH) &&
    [...text.slice(1, -1)].every((symbol) => innerTiles.has(symbol));

  const tile = wholeNumber(0, mostTiles - 1);
  // What a treat adds to a fight's die, which is also how Frames and saves say which treat it is. 0 is none.
  const treat = wholeNumber();

  const event = v.variant('type', [
    eventOf(['started'], {}),
    eventOf(['ran'], {}),
    eventOf(['finished'], {}),
    // One die, for a move or for a fight.
    eventOf(['rolled'], { value: wholeNumber(D6.low, D6.high) }),
    eventOf(['moved'], { from: tile, to: tile }),
    eventOf(['met'], {
      /** A treat or a monster, by its character on the board. */
      tile: v.pipe(shownText, v.length(1)),
    }),
    eventOf(['took'], { treat }),
    eventOf(['ignored'], { treat }),
    eventOf(['fought'], {
      /** The die plus any treat used. The fight is won if it reaches `power`. */
      total: wholeNumber(),
      power: wholeNumber(),
      won: v.boolean(),
    }),
  ]);

  const viewFields = {
    /** `S`, a character a tile (`.` empty, `c` candy, `p` pumpkin, `1` `2` `3` monsters), then `F`. */
    board: v.pipe(v.string(), v.check(isBoard, 'This is no board')),
    /** An index into `board`: 0 is the start. */
    position: tile,
    score: wholeNumber(),
    /** What the treat carried adds to a fight's die: 0 for none. */
    treat,
  };

  return { event, viewFields, tiles: { treat: treats, monster: monsters, road: [START, ...innerTiles] } };
}

export const OFF_THE_BOARD = 'The position is off the board';
export const WRONG_TILE = 'The phase does not fit the position';

type SharedSchemas = ReturnType<typeof sharedSchemasFor>;

export type RaceView = Infer<v.ObjectSchema<SharedSchemas['viewFields'], undefined>>;
export type RaceEvent = Infer<SharedSchemas['event']>;

/** What a Frame has under either rule set. */
export type AnyRaceFrame = Frame<RaceView>;

/** Whether the turn that led to this Frame had a fight, and if so whether it was won. */
export function fightIn({ events }: AnyRaceFrame): 'won' | 'lost' | undefined {
  const fight = events.find((event) => 'won' in event);
  return fight && (fight.won ? 'won' : 'lost');
}
