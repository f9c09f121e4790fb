import type { NamedBot } from '../../engine/advisor.js';
import type { SavedGame } from '../../engine/game.js';
import { copyOf } from '../../engine/plain-data.js';
import { Rng } from '../../engine/rng.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { SampleGame } from './sample.js';

const TURNS_BETWEEN_SAVES = 8;
const TRIES_A_SEED = 60;
/** A bot that has played this long is going round in circles. */
const LONGEST_GAME = 3000;

/** With fewer, it is the clock that has failed, and not the game. */
const ENOUGH_FAILURES = 8;

export type SearchResult = 'won' | 'lost' | 'undecided';

/**
 * Whether the bot can win by going back to a save after each loss, with fresh dice. The win that this
 * finds is one that some run of dice would give, so it shows that a game too hard for the bot can be won.
 */
export function retryUntilWon(ruleset: Ruleset, bot: NamedBot, isLate: () => boolean): SearchResult {
  let failures = 0;
  for (let number = 1; !isLate(); number++) {
    const saves: SavedGame[] = [];
    const luck = Rng.fromSeed(`${number}`, 'retries');
    let game = ruleset.start({ seed: `check-${number}` }, luck);
    for (let losses = 0; losses < TRIES_A_SEED && !isLate(); ) {
      const save = copyOf(game.snapshot());
      const { status, turn } = new SampleGame(game, bot).until(save.turn + TURNS_BETWEEN_SAVES, isLate);
      if (status === 'won') return 'won';
      if (turn > LONGEST_GAME) {
        failures += ENOUGH_FAILURES;
        break;
      }
      saves.push(save);
      if (status === 'playing') continue;
      // Mostly a short way back, and now and then a long one: 1, 2, 1, 4, 1, 2, 1, 8...
      losses++;
      failures++;
      const [earlier] = saves.splice(-(losses & -losses));
      game = ruleset.restore(earlier, luck);
    }
  }
  return failures >= ENOUGH_FAILURES ? 'lost' : 'undecided';
}
