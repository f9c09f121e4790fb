import { BUILT_IN_USE } from '../../bots/built-in-use.js';
import { builtInBot } from '../../bots/contestant.js';
import { InputError, RejectedChoice } from '../../engine/errors.js';
import type { TurnBasedGame } from '../../engine/game.js';
import { copyOf } from '../../engine/plain-data.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Game, ModeId, RulesId } from './types.js';

/** A game as the library hands it out: only what is promised, and no way in to its state. */
export function handleFor(ruleset: Ruleset, game: TurnBasedGame): Game<ModeId, RulesId> {
  return {
    seed: game.settings.seed,
    frame: () => copyOf(game.frame()),
    snapshot: () => copyOf(game.snapshot()),

    play(choice: unknown) {
      if (typeof choice !== 'string') {
        throw new RejectedChoice(
          'unknown-choice',
          'A choice is given by its id. Pass a string, such as frame.choices[0].id.',
        );
      }
      game.play(choice);
      return copyOf(game.frame());
    },

    hint() {
      BUILT_IN_USE.publish('hint');
      const frame = game.frame();
      if (frame.status !== 'playing') throw new RejectedChoice('game-over', 'The game is over.');
      return copyOf(ruleset.advisor.hint(frame));
    },
  };
}

/** A built-in bot as the library hands it out. It takes nothing on trust, and keeps no part of a Frame. */
export function botHandleFor(
  ruleset: Ruleset,
  name: unknown,
): (frame: unknown, random?: () => number) => string {
  if (typeof name !== 'string') throw new InputError("A built-in bot is given by its name, such as 'best'.");
  const bot = builtInBot(ruleset, name);
  BUILT_IN_USE.publish('builtInBot');
  return (frame, random = Math.random) => {
    const checked = ruleset.checkedFrame(frame);
    if (checked.status !== 'playing') throw new RejectedChoice('game-over', 'The game is over.');
    return String(bot.choose(checked, random));
  };
}
