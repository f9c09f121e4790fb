import * as v from 'valibot';
import type { EventOf, Frame } from './frame.js';
import type { SavedGame } from './game.js';
import { listOf, prose, runningCount, type Schema, shownText, signedNumber, wholeNumber } from './schema.js';
import { LONGEST_PACK, LONGEST_SEED, type Settings } from './settings.js';

/** The parts of its Frames and its saves that a game declares. The rest is the same for all. */
export interface GameSchemas<F extends Frame, S> {
  /** Without them, any name is a phase. */
  readonly phases?: readonly string[];
  readonly view: Schema<F['view']>;
  readonly event: Schema<EventOf<F>>;
  readonly state: Schema<S>;
}

export const settingsSchema: Schema<Settings> = v.object({
  // Twice the limit, since a character may take two code units.
  seed: v.pipe(v.string(), v.nonEmpty(), v.maxLength(2 * LONGEST_SEED)),
  name: shownText,
  options: v.objectWithRest(
    { pack: v.exactOptional(v.pipe(v.string(), v.maxLength(LONGEST_PACK))) },
    shownText,
  ),
});

export function savedGameSchema<F extends Frame, S>(
  mode: string,
  format: SavedGame['format'],
  { event, state }: GameSchemas<F, S>,
): Schema<SavedGame<S, EventOf<F>>> {
  return v.object({
    format: v.literal(format),
    mode: v.literal(mode),
    settings: settingsSchema,
    turn: runningCount,
    events: listOf(event),
    rng: v.pipe(
      v.array(wholeNumber(-(2 ** 31), 2 ** 31 - 1)),
      v.length(4),
      v.check((words) => words.some((word) => word !== 0), 'The dice are stuck at zero'),
    ),
    state,
  });
}

export function choiceSchema() {
  return v.object({
    id: shownText,
    label: prose,
    hotkey: v.optional(shownText),
    aliases: v.optional(listOf(shownText, 20)),
    detail: v.optional(prose),
    chance: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
    unavailable: v.optional(prose),
  });
}

export function outcomeSchema() {
  const scoreParts = listOf(v.object({ label: prose, points: signedNumber }), 20);
  return v.object({ cause: prose, scoreParts });
}

export function frameSchema(
  mode: string,
  { phases, view, event }: GameSchemas<Frame, unknown>,
): Schema<Frame> {
  return v.object({
    mode: v.literal(mode),
    turn: runningCount,
    status: v.picklist(['playing', 'won', 'lost']),
    phase: phases ? v.picklist([...phases, 'over']) : shownText,
    events: listOf(event),
    view,
    choices: listOf(choiceSchema(), 100),
    outcome: v.optional(outcomeSchema()),
  });
}
