import {
  botFrom,
  definitionsFrom,
  entrantFrom,
  fieldsFrom,
  optionsFrom,
  rulesetFrom,
} from './app/library/arguments.js';
import { botHandleFor, handleFor } from './app/library/handle.js';
import type {
  FrameOf,
  Game,
  GameOptions,
  ModeId,
  RulesId,
  SimulationOptions,
  Snapshot,
} from './app/library/types.js';
import { DEFAULT_BOT } from './bots/contestant.js';
import type { Report } from './bots/report.js';
import { checkedGames, DEFAULT_GAMES, simulateAtOnce } from './bots/simulation.js';
import { rulesetOf } from './engine/definition.js';
import type { Frame } from './engine/frame.js';

export type {
  FrameOf,
  Game,
  GameOptions,
  ModeId,
  RulesId,
  SimulationOptions,
  Snapshot,
} from './app/library/types.js';
export type { Report } from './bots/report.js';
export { InputError, RejectedChoice } from './engine/errors.js';
export type { Bot, Choice, Frame, Hint } from './engine/frame.js';

/** Starts a game. The same mode, options and choices give the same game as the command does. */
export function startGame<M extends ModeId, R extends RulesId = 'classic'>(
  mode: M,
  options?: GameOptions<R>,
): Game<M, R>;
export function startGame(id: unknown, options: unknown = {}): Game<ModeId, RulesId> {
  const definitions = definitionsFrom(id);
  const { seed, name, ...rest } = optionsFrom(options);
  const ruleset = rulesetFrom(definitions, rest);
  return handleFor(ruleset, ruleset.start(entrantFrom(seed, name)));
}

/** Goes on from a snapshot exactly as its game would have. Throws an InputError if it is not valid. */
export function restoreGame<M extends ModeId, R extends RulesId = 'classic'>(
  snapshot: Snapshot<M, R>,
): Game<M, R>;
export function restoreGame(snapshot: unknown): Game<ModeId, RulesId> {
  const advice =
    'This is not a snapshot. Pass the object that game.snapshot() gave, parsed if it was kept as JSON.';
  const ruleset = rulesetOf(definitionsFrom(fieldsFrom(snapshot, advice).mode), snapshot);
  return handleFor(ruleset, ruleset.restore(snapshot));
}

/**
 * A game that shows this Frame, with fresh dice and with everything hidden dealt anew, for a bot to look
 * ahead in. It is made from the Frame and the options alone, so it tells nothing of the true game.
 */
export function imagineGame<M extends ModeId = ModeId, R extends RulesId = 'classic'>(
  frame: Frame,
  options?: GameOptions<R>,
): Game<M, R>;
export function imagineGame(frame: unknown, options: unknown = {}): Game<ModeId, RulesId> {
  const { mode, view } = fieldsFrom(
    frame,
    'This is not a Frame. Pass the object that game.frame() gave, or that a bot was given.',
  );
  const { seed, name, ...rest } = optionsFrom(options);
  const ruleset = rulesetFrom(definitionsFrom(mode), {
    ...rest,
    setting: rest.setting ?? Object(view).setting,
  });
  return handleFor(ruleset, ruleset.imagine(frame, entrantFrom(seed, name)));
}

/** A built-in bot, such as `best`, as a function to call with a Frame. */
export function builtInBot<M extends ModeId, R extends RulesId = 'classic'>(
  mode: M,
  name: string,
  options?: GameOptions<R>,
): (frame: FrameOf<M, R>, random?: () => number) => string;
export function builtInBot(
  id: unknown,
  name: unknown,
  options: unknown = {},
): ReturnType<typeof botHandleFor> {
  const { seed: _seed, name: _name, ...rest } = optionsFrom(options);
  return botHandleFor(rulesetFrom(definitionsFrom(id), rest), name);
}

/** Has a bot play many games, and gives the same figures as `monster-quest simulate --json`. */
export function simulate<M extends ModeId, R extends RulesId = 'classic'>(
  mode: M,
  options?: SimulationOptions<M, R>,
): Report;
export function simulate(id: unknown, options: unknown = {}): Report {
  const definitions = definitionsFrom(id);
  const { bot = DEFAULT_BOT, games = DEFAULT_GAMES, seed, name, ...rest } = optionsFrom(options);
  const total = checkedGames(games);
  const ruleset = rulesetFrom(definitions, rest);
  return simulateAtOnce(ruleset, botFrom(ruleset, bot), entrantFrom(seed, name), total);
}
