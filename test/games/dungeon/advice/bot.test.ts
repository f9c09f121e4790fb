import { chooseAtRandom } from '../../../../src/engine/choices.js';
import { jsonLines, run } from '../../../support/command.js';
import { botOf, seeds, turnsOf } from '../../../support/playing.js';
import { dungeon } from '../staging.js';

const best = botOf(dungeon, 'best');

function finalFrame(game, bot, limit) {
  for (const _ of turnsOf(game, bot, limit));
  return game.frame();
}

test('best wins at least 98% of 1,000 games, and finishes every one', () => {
  const [{ won, lost, turnHistogram }] = jsonLines(
    run(['simulate', 'dungeon', '--games', '1000', '--seed', 'seed', '--json']).stdout,
  );
  expect(won + lost).toBe(1000);
  expect(won).toBeGreaterThanOrEqual(980);
  expect(turnHistogram.at(-1).to).toBeLessThan(500);
});

test('best finishes a game that it takes over from a careless player', () => {
  for (const [index, seed] of seeds(40).entries()) {
    const game = dungeon.start({ seed });
    const { turn } = finalFrame(game, chooseAtRandom, 25 * index);
    expect(finalFrame(game, best, turn + 600).status).not.toBe('playing');
  }
});
