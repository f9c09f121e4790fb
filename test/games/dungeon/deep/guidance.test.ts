import { monster, ruleset, staged } from './staging.js';

test('a journey passes over the stair, and does not stop at the offer to descend', () => {
  const game = staged(['@>.%']);
  const { menu } = ruleset.presenter.shortcuts(game.frame()).find(({ hotkey }) => hotkey === 't');
  const trip = menu.find(({ label }) => /food/i.test(label));
  game.play(trip.next(game.frame(), 0));
  expect(game.frame().phase).toBe('stair');
  expect(trip.next({ ...game.frame(), events: [] }, 1)).toBe('back');
});

test.each([
  [2, false],
  [3, true],
])('with a party of %i, whether a catch warns that it stops a relic is %s', (size, warns) => {
  const game = staged(['@b'], { party: Array(size).fill(monster('emoo')), relics: ['stool'], food: 5 });
  game.play('right');
  expect(game.frame().choices[0].detail.includes('stops the Milking Stool')).toBe(warns);
});
