import { builtInBot } from '../../src/bots/contestant.js';
import { Match } from '../../src/bots/match.js';
import { Rng } from '../../src/engine/rng.js';
import { ScriptedLuck, stageGame } from '../../src/testing.js';
import { RULESETS } from '../support/playing.js';

test('a script that runs out says what the roll was for', () => {
  const game = stageGame('monster-run', { luck: new ScriptedLuck() });
  expect(() => game.play('roll')).toThrow('The rules rolled 1-6 for the move, but the script has run out.');
  expect(() => new ScriptedLuck(3).happens(0.5, 'escaping')).toThrow(
    '0.5 for escaping, but the script has 3',
  );
});

test.each(RULESETS)('every roll in a game of $title has a purpose', (ruleset) => {
  const rng = Rng.fromSeed('purposes', 'test');
  const purposes = new Set();
  const luck = {
    roll: (dice, purpose) => purposes.add(purpose) && rng.roll(dice),
    happens: (chance, purpose) => purposes.add(purpose) && rng.happens(chance),
  };
  new Match(ruleset.start({ seed: 'purposes' }, luck), builtInBot(ruleset, 'best')).playAtOnce();
  expect([purposes.size > 0, purposes.has(undefined)]).toEqual([true, false]);
});

test('a script can hand over to a seed', () => {
  const positions = (options) => {
    const game = stageGame('monster-run', { board: `S${'.'.repeat(60)}F`, ...options });
    return Array.from({ length: 8 }, () => game.play('roll').view.position);
  };
  expect(positions({ luck: new ScriptedLuck().thenSeed() })).toEqual(positions({}));
  const afterSix = positions({ seed: 7 }).map((position) => position + 6);
  expect(positions({ luck: new ScriptedLuck(6).thenSeed(7) })).toEqual([6, ...afterSix.slice(0, -1)]);
});

test('a pack sets up a built-in game for scripted dice', () => {
  const zombie = { name: 'Zombie', symbol: 'z', power: 3 };
  const pack = { game: 'monster-run', board: 'S.z.F', monsters: { zombie } };
  const game = stageGame('monster-run', { pack, luck: new ScriptedLuck(2, 6) });
  expect(game.play('roll').phase).toBe('monster');
  expect(game.play('fight').view.score).toBe(3);
});
