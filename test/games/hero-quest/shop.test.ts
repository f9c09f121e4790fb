import { choiceOf, play, scene, times, viewOf } from './scenes.js';

const store = (hero = {}, bossesBeaten = 3) =>
  scene({
    phase: 'shop',
    hero: { gold: 100, ...hero },
    plot: { bossesBeaten, continued: bossesBeaten === 3 },
  });

const MENU = [
  ['bomb', 8, 0],
  ['sandals', 15, 3],
  ['satchel', 7, 0],
  ['short-sword', 8, 1],
  ['long-sword', 12, 2],
  ['battle-axe', 15, 3],
  ['potion', 5, 0],
  ['super-potion', 8, 0],
  ['phoenix-down', 15, 2],
  ['breastplate', 15, 2],
];

test('stepping onto the storekeeper opens the menu, in its fixed order', () => {
  const { phase, choices } = play(
    scene({ beside: 'storekeeper', hero: { items: ['bomb'] } }),
    'right',
  ).frame();
  expect(phase).toBe('shop');
  expect(choices.map(({ id }) => id)).toEqual([...MENU.map(([id]) => id), 'exit', 'sell', 'drop:bomb']);
  expect(choices.flatMap(({ aliases = [] }) => aliases)).toEqual(
    expect.arrayContaining(['battle ax', 'armor']),
  );
});

test.each(MENU)('%s costs %i, and is on sale after %i bosses', (id, price, after) => {
  const { hero } = viewOf(play(store({}, after), id));
  expect(hero.gold).toBe(100 - price);
  expect([hero.weapon, ...hero.gear, ...hero.items]).toContain(id);
  if (after > 0) expect(choiceOf(store({}, after - 1), id).unavailable).toMatch(/^Not on sale yet\. \w+/);
});

test('hides are sold only as needed, or all at once', () => {
  const game = play(store({ gold: 3, hides: 20 }), 'bomb');
  expect(viewOf(game).hero).toMatchObject({ gold: 0, hides: 15 });
  expect(viewOf(play(game, 'sell')).hero).toMatchObject({ gold: 15, hides: 0 });
  expect(choiceOf(game, 'sell').unavailable).toMatch('no hides');
});

test('a satchel adds seven slots, and gear takes none', () => {
  const game = play(store({ items: ['bomb', 'bomb'] }), 'breastplate', 'long-sword', 'satchel');
  expect(viewOf(game).hero).toMatchObject({ capacity: 9, items: ['bomb', 'bomb'] });
});

test.each([
  ['bomb', { gold: 3, hides: 4 }, 'costs 8'],
  ['potion', { items: ['bomb', 'bomb'] }, 'no free slot'],
  ['satchel', { gear: ['satchel'] }, 'You have the Satchel'],
  ['long-sword', { weapon: 'long-sword' }, 'You have the Long Sword'],
  ['short-sword', { weapon: 'long-sword' }, 'better weapon'],
  ['phoenix-down', { gear: ['satchel'], items: times(3, 'phoenix-down') }, 'You carry 3'],
])('%s is refused with the reason', (id, hero, reason) => {
  expect(choiceOf(store(hero), id).unavailable).toMatch(reason);
});

test('a bag of the wrong things can be emptied in the store', () => {
  const game = play(store({ items: ['bomb', 'bomb'] }), 'drop:bomb', 'potion', 'exit');
  expect(game.frame()).toMatchObject({ phase: 'explore', view: { hero: { items: ['bomb', 'potion'] } } });
});

test('a weapon shows what it would change', () => {
  expect(choiceOf(store(), 'short-sword').detail).toBe('$8 damage +20');
});
