import { InputError } from '../engine/errors.js';
import type { Frame } from '../engine/frame.js';
import { copyOf } from '../engine/plain-data.js';
import type { RngState } from '../engine/rng.js';
import type { Ruleset } from '../engine/ruleset.js';
import { canonical, listed, quoted } from '../engine/words.js';
import { Briefing } from './briefing.js';
import { Forfeit } from './fault.js';

export const DEFAULT_BOT = 'best';

/** A bot as a match sees it. It may be anyone's code, so its answer may be anything, or a promise of it. */
export interface Contestant {
  readonly name: string;
  /** Whether it has called `builtInBot` or `hint` from the library. */
  readonly usesBuiltIn?: boolean;
  choose(frame: Frame, random: () => number): unknown;
  /** A bot in another process can't call `random`, so it is told where that starts in each game. */
  gameBegins?(random: RngState): void;
  /** Not called for a game that it has forfeited. */
  gameEnds?(frame: Frame): void;
  /** Stops it even in the middle of a move. */
  kill?(): void;
  /** Gives it a moment to finish, and resolves once it is gone. */
  dismiss?(): Promise<void>;
}

export function builtInBot(ruleset: Ruleset, name: string): Contestant {
  const bots = ruleset.advisor.bots();
  const bot = bots.find((candidate) => candidate.name === canonical(name));
  if (bot) return bot;
  const names = listed(
    bots.map((known) => known.name),
    'or',
  );
  throw new InputError(
    `${ruleset.title} has no bot ${quoted(name)}. Use ${names}, or give a bot of your own.`,
  );
}

/** A function given to the library. It gets a copy of each Frame, so nothing that it does can reach the game. */
// biome-ignore lint/complexity/noBannedTypes: all that is known of a user's value is that it can be called.
export function usersBot(name: string, bot: Function, ruleset: Ruleset): Contestant {
  const briefing = new Briefing(ruleset);
  return {
    name,
    choose: (frame, random) => refusingPromises(bot(copyOf(briefing.show(frame)), random)),
  };
}

function refusingPromises(answer: unknown): unknown {
  if (typeof answer !== 'object' || answer === null || !('then' in answer)) return answer;
  // Left unhandled, its rejection would crash the process on top of this error.
  Promise.resolve(answer).catch(() => {});
  const advice = "It must return a choice's id at once, so it can't be async.";
  throw new Forfeit({ kind: 'choice', deed: 'returned a promise', advice });
}
