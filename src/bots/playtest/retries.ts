import type { NamedBot } from '../../engine/advisor.js';
import type { SavedGame } from '../../engine/game.js';
import { copyOf } from '../../engine/plain-data.js';
import { Rng } from '../../engine/rng.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { playUntil } from './sample.js';

const TURNS_BETWEEN_SAVES = 8;
const TRIES_A_SEED = 60;
/** A bot that has played this long is going round in circles. */
const LONGEST_GAME = 1500;

/**
 * Whether the bot can win within `mostTurns` in all, by going back to a save after each loss with fresh dice. The
 * win that this finds is one that some run of dice would give, so it shows that a game too hard for the bot can
 * be won. To find none shows nothing.
 */
export function retryUntilWon(
  ruleset: Ruleset,
  bot: NamedBot,
  mostTurns: number,
  onProgress: (turns: number) => void = () => {},
): boolean {
  let turns = 0;
  for (let number = 1; turns < mostTurns; number++) {
    const saves: SavedGame[] = [];
    const luck = Rng.fromSeed(`${number}`, 'retries');
    let game = ruleset.start({ seed: `check-${number}` }, luck);
    for (let losses = 0; losses < TRIES_A_SEED && turns < mostTurns; turns += TURNS_BETWEEN_SAVES) {
      onProgress(turns);
      const save = copyOf(game.snapshot());
      const { status, turn } = playUntil(save.turn + TURNS_BETWEEN_SAVES, game, bot);
      if (status === 'won') return true;
      if (turn > LONGEST_GAME) break;
      saves.push(save);
      if (status === 'playing') continue;
      // Mostly a short way back, and now and then a long one: 1, 2, 1, 4, 1, 2, 1, 8...
      losses++;
      const [earlier] = saves.splice(-(losses & -losses));
      game = ruleset.restore(earlier, luck);
    }
  }
  return false;
}
