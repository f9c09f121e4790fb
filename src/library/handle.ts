import { copyOf } from '../engine/copy.js';
import { RejectedChoice } from '../engine/errors.js';
import type { TurnBasedGame } from '../engine/game.js';
import type { Ruleset } from '../engine/ruleset.js';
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
      const frame = game.frame();
      if (frame.status !== 'playing') throw new RejectedChoice('game-over', 'The game is over.');
      return copyOf(ruleset.advisor.hint(frame));
    },
  };
}
