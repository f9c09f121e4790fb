import { execFileSync } from 'node:child_process';
import { chooseAtRandom } from '../../../../src/engine/choices.js';
import { botOf, seeds, turnsOf } from '../../../support/playing.js';
import { dungeon } from '../staging.js';

const best = botOf(dungeon, 'best');

function finalFrame(game, bot, limit) {
  for (const _ of turnsOf(game, bot, limit));
  return game.frame();
}

test('best wins at least 98% of 1,000 games, and finishes every one', () => {
  // The built package plays about three times faster than source under jest.
  const script = `
    import { startGame } from 'monster-quest';
    const endings = ${JSON.stringify(seeds(1000))}.map((seed) => {
      const game = startGame('dungeon', { seed });
      let frame = game.frame();
      while (frame.status === 'playing' && frame.turn < 500) frame = game.play(game.hint().choice);
      return frame.status;
    });
    console.log(JSON.stringify(endings));`;
  const endings = JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' }),
  );
  expect(endings).toHaveLength(1000);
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
