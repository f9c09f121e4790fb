import { copyOf } from '../engine/copy.js';
import { InputError } from '../engine/errors.js';
import type { Frame } from '../engine/frame.js';
import type { Ruleset } from '../engine/ruleset.js';
import { canonical, listed, quoted } from '../engine/words.js';

export const DEFAULT_BOT = 'best';

/** A bot as a simulation sees it. It may be anyone's code, so its answer may be anything. */
export interface Contestant {
  readonly name: string;
  readonly isBuiltIn: boolean;
  choose(frame: Frame, random: () => number): unknown;
}

export function builtInBot(ruleset: Ruleset, name: string): Contestant {
  const bots = ruleset.advisor.bots();
  const bot = bots.find((candidate) => candidate.name === canonical(name));
  if (bot) return { ...bot, isBuiltIn: true };
  const names = listed(
    bots.map((known) => known.name),
    'or',
  );
  throw new InputError(
    `${ruleset.title} has no bot ${quoted(name)}. Use ${names}, or give a bot of your own.`,
  );
}

/** Gets a copy of each Frame, so that nothing it does to one can reach the game. */
// biome-ignore lint/complexity/noBannedTypes: all that is known of a user's value is that it can be called.
export function usersBot(name: string, bot: Function): Contestant {
  return { name, isBuiltIn: false, choose: (frame, random) => bot(copyOf(frame), random) };
}
