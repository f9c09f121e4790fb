import { isAvailable } from '../../engine/choices.js';
import type { SavedGame } from '../../engine/game.js';
import type { Ruleset } from '../../engine/ruleset.js';

const MOST_STATES = 60;

/** True only if no choices at all can lead from `start` to an end. With too many states to try, it can't tell. */
export function isTrap(ruleset: Ruleset, start: SavedGame): boolean {
  const keyOf = ({ state, rng }: SavedGame) => JSON.stringify([state, rng]);
  const reached = new Map([[keyOf(start), start]]);
  for (const saved of reached.values()) {
    for (const { id } of ruleset.restore(saved).frame().choices.filter(isAvailable)) {
      const game = ruleset.restore(saved);
      game.play(id);
      if (game.frame().status !== 'playing' || reached.size > MOST_STATES) return false;
      const next = game.snapshot();
      reached.set(keyOf(next), next);
    }
  }
  return true;
}
