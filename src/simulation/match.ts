import { type Agent, GameLoop } from '../engine/agent.js';
import { canChoose, findChoice, isAvailable } from '../engine/choices.js';
import { InputError, messageOf } from '../engine/errors.js';
import type { Frame } from '../engine/frame.js';
import type { TurnBasedGame } from '../engine/game.js';
import { Rng } from '../engine/rng.js';
import { listed, printable, quoted, shortened } from '../engine/words.js';
import type { Contestant } from './contestant.js';

/** Long enough that even a bot that wanders at random nearly always finishes. */
export const TURN_LIMIT = 10_000;

/** Has a bot play one game, and gives the Frame at its end or at the turn limit. */
export function playOut(game: TurnBasedGame, bot: Contestant): Frame {
  const { seed } = game.settings;
  const rng = Rng.fromSeed(seed, 'bot');
  const random = () => rng.fraction();
  const agent: Agent = {
    choose: (frame) => (frame.turn < TURN_LIMIT ? ask(bot, frame, random, seed) : undefined),
  };
  const loop = new GameLoop(game, agent);
  // `ask` refuses a promise, so there is never any waiting.
  loop.runUntilWaiting();
  return loop.frame;
}

function ask(bot: Contestant, frame: Frame, random: () => number, seed: string): string {
  let answer: unknown;
  try {
    answer = bot.choose(frame, random);
  } catch (cause) {
    const problem = `threw an error ${whereIn(frame, seed)}: ${printable(shortened(messageOf(cause), 300))}`;
    throw new InputError(`The bot ${problem}`, { cause });
  }
  if (typeof answer === 'string' && canChoose(frame, answer)) return answer;
  throw new InputError(refusal(answer, frame, whereIn(frame, seed)));
}

function whereIn(frame: Frame, seed: string): string {
  return `on turn ${frame.turn} of the game with seed "${printable(seed)}"`;
}

function refusal(answer: unknown, frame: Frame, where: string): string {
  const open = frame.choices.filter(isAvailable).map(({ id }) => quoted(id));
  const advice = `It must return ${listed(open, 'or')} there.`;
  if (typeof answer === 'string') {
    const fault = findChoice(frame, answer) ? 'unavailable' : 'no choice';
    return `The bot chose ${quoted(answer)}, which is ${fault} ${where}. ${advice}`;
  }
  if (isPromise(answer)) {
    // Left unhandled, its rejection would crash the process on top of this error.
    Promise.resolve(answer).catch(() => {});
    return `The bot returned a promise ${where}. It must return a choice's id at once, so it can't be async.`;
  }
  const returned = answer === undefined || answer === null ? 'nothing' : `a value of type ${typeof answer}`;
  return `The bot returned ${returned} ${where}. ${advice}`;
}

function isPromise(value: unknown): boolean {
  return typeof value === 'object' && value !== null && 'then' in value;
}
