import { findChoice, isAvailable } from '../engine/choices.js';
import { messageOf } from '../engine/errors.js';
import type { Frame } from '../engine/frame.js';
import { listed, printable, quoted, shortened } from '../engine/words.js';

/** Why a bot forfeited a game, as plain data. A sentence is made of it once the turn is known. */
export interface BotFault {
  readonly kind: 'load' | 'crash' | 'exit' | 'timeout' | 'choice' | 'retired';
  /** What the bot did, such as "threw an error". For `load` it is the whole message. */
  readonly deed: string;
  /** The bot's own words for it. */
  readonly detail?: string | undefined;
  readonly advice?: string | undefined;
  /** In the bot's own code, such as `ada.py:12`. */
  readonly place?: string | undefined;
}

/** Ends a bot's game. */
export class Forfeit extends Error {
  override readonly name = 'Forfeit';

  constructor(
    readonly fault: BotFault,
    options?: ErrorOptions,
  ) {
    super(fault.deed, options);
  }
}

export const RETIREMENT: BotFault = { kind: 'retired', deed: 'had been retired' };

const LONGEST_DETAIL = 300;

export function crash(error: unknown): BotFault {
  return { kind: 'crash', deed: 'threw an error', detail: shortened(messageOf(error), LONGEST_DETAIL) };
}

/** `answer` is anything but the id of an available choice. */
export function badChoice(answer: unknown, frame: Frame): BotFault {
  const open = frame.choices.filter(isAvailable).map(({ id }) => quoted(id));
  return {
    kind: 'choice',
    deed: describeAnswer(answer, frame),
    advice: `It must return ${listed(open, 'or')} there.`,
  };
}

function describeAnswer(answer: unknown, frame: Frame): string {
  if (typeof answer === 'string')
    return `chose ${quoted(answer)}, which is ${findChoice(frame, answer) ? 'unavailable' : 'no choice'}`;
  return `returned ${answer === undefined || answer === null ? 'nothing' : `a value of type ${typeof answer}`}`;
}

/** On one line. */
export function faultMessage(fault: BotFault, { seed, turns }: { seed: string; turns: number }): string {
  const { kind, deed, detail, advice, place } = fault;
  if (kind === 'load') return printable(place ? `${deed} (${place})` : deed);
  const event = `The bot ${deed} on turn ${turns} of the game with seed "${seed}"`;
  const parts = [detail ? `${event}: ${detail}` : `${event}.`, place && `(${place})`, advice];
  return printable(parts.filter(Boolean).join(' ').replaceAll('\n', ' '));
}
