import { frameFaults } from '../../src/authoring/conformance/frames.js';
import { botOf, RULESETS, turnsOf, viaJson } from './playing.js';

const RESTORE_EVERY = 200;

/** Plays `count` games across `rulesets` and the random and best bots, and throws at the first fault. */
export function soak(count, rulesets = RULESETS) {
  const tally = {};
  for (let index = 0; index < count; index++) {
    const ruleset = rulesets[index % rulesets.length];
    const bot = Math.floor(index / rulesets.length) % 2 ? 'best' : 'random';
    const game = ruleset.start({ seed: `soak-${index}` });
    tally[`${ruleset.title} ${bot}`] ??= { games: 0, turns: 0, won: 0, lost: 0 };
    const row = tally[`${ruleset.title} ${bot}`];
    row.games++;
    for (const { before, after } of turnsOf(game, botOf(ruleset, bot))) {
      const faults = [
        ...frameFaults(after),
        ...(after.turn === before.turn + 1 ? [] : ['a choice takes one turn']),
      ];
      if (++row.turns % RESTORE_EVERY === 0 || after.status !== 'playing') {
        const restored = ruleset.restore(viaJson(game.snapshot())).frame();
        if (JSON.stringify(restored) !== JSON.stringify(after)) faults.push('a restored game is the same');
      }
      if (faults.length > 0)
        throw new Error(`${ruleset.title}, ${bot}, soak-${index}, turn ${after.turn}: ${faults}`);
      if (after.status !== 'playing') row[after.status]++;
    }
  }
  return tally;
}
