import { chooseAtRandom } from '../../../../src/engine/choices.js';
import { dungeon } from '../../../../src/games/dungeon/index.js';
import { botOf, seeds, turnsOf } from '../../../support/playing.js';

const best = botOf(dungeon, 'best');

function finalFrame(game, bot, limit) {
  for (const _ of turnsOf(game, bot, limit));
  return game.frame();
}

test('best wins at least 98% of 1,000 games, and finishes every one', () => {
  const endings = seeds(1000).map((seed) => finalFrame(dungeon.start({ seed }), best, 500).status);
  expect(endings).not.toContain('playing');
  expect(endings.filter((status) => status === 'won').length).toBeGreaterThanOrEqual(980);
});

test('best finishes a game that it takes over from a careless player', () => {
  for (const [index, seed] of seeds(40).entries()) {
    const game = dungeon.start({ seed });
    const { turn } = finalFrame(game, chooseAtRandom, 25 * index);
    expect(finalFrame(game, best, turn + 600).status).not.toBe('playing');
  }
});
