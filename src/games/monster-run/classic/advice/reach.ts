import { D6 } from '../../../../engine/dice.js';
import { finishOf, tileAhead, tileBehind } from '../rules/path.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { RaceView } from '../schema.js';
import { handsOf, handWorth } from './prospects.js';

/** The fewest rolls that can bring a runner home with the best of luck. Infinity if monsters bar the way. */
export function fewestRolls(rulebook: Rulebook, { board, position, treat }: RaceView): number {
  const hands = handsOf(rulebook);
  const queue = [{ tile: position, hand: handWorth(hands, treat), rolls: 0 }];
  const seen = new Set<number>();
  for (const { tile: from, hand, rolls } of queue) {
    const stopAt = (tile: number, kept: number) => {
      const key = tile * hands.length + kept;
      if (!seen.has(key)) queue.push({ tile, hand: kept, rolls: rolls + 1 });
      seen.add(key);
    };
    for (const die of D6.faces) {
      const tile = tileAhead(board, from, die);
      if (tile === finishOf(board)) return rolls + 1;
      const breed = rulebook.monsters.get(board.charAt(tile));
      const found = rulebook.treats.get(board.charAt(tile));
      if (found) stopAt(tile, hands.indexOf(found));
      stopAt(breed ? tileBehind(tile, rulebook.content.runBack) : tile, hand);
      if (!breed) continue;
      for (const { setback } of rulebook.oddsAgainst(breed).fights) stopAt(tileBehind(tile, setback), hand);
      for (const { setback } of rulebook.oddsAgainst(breed, hands[hand]).fights)
        stopAt(tileBehind(tile, setback), 0);
    }
  }
  return Infinity;
}
