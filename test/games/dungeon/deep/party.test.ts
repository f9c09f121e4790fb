import { choice, content, formOf, healths, monster, play, staged } from './staging.js';

const { bait, meal, refill } = content.base;
const many = (kind, count, more = {}) =>
  Array.from({ length: count }, (_, index) => monster(kind, { name: `${kind}${index}`, ...more }));

describe('catching', () => {
  test('costs food and oil, and a monster that is left waits', () => {
    const game = staged(['@p'], { food: bait, oil: 50 });
    expect(play(game, 'right leave').view.things).toHaveLength(1);
    const { view } = play(game, 'left right catch');
    expect(view).toMatchObject({ food: 0, oil: 47 - content.oil.coaxing, things: [] });
    expect(view.party.at(-1)).toMatchObject({ name: 'Wild2', health: formOf('platypie').health });
  });

  test('needs the food, and a place or a swap', () => {
    expect(choice(play(staged(['@p'], { food: bait - 1 }), 'right'), 'catch').unavailable).toMatch('food');
    const party = Object.keys(content.kinds).map((kind) => monster(kind));
    const game = staged(['@p'], { party, food: 9 });
    expect(choice(play(game, 'right'), 'catch').unavailable).toMatch('full');
    const { view } = play(game, 'swap:1');
    expect(view.party.map(({ name }) => name)).toEqual([...Object.keys(content.kinds).slice(1), 'Wild2']);
    expect([view.food, view.fallen]).toEqual([9 - bait - content.partingGift, []]);
  });
});

describe('food', () => {
  const party = [
    monster('bugbear', { health: 1, rank: 1, quirk: 'eager' }),
    monster('emoo', { health: 7, quirk: 'greedy' }),
  ];

  test('wounds last until a meal heals them', () => {
    const game = staged(['@.'], { party, food: 1 });
    expect(healths(play(game, 'wait right wait'))).toEqual([1, 7]);
    const fed = play(game, 'feed feed:1');
    expect([healths(fed), choice(fed, 'feed').unavailable]).toEqual([[1 + meal, 7], 'You have no food.']);
  });

  test("a stair's supper feeds every mouth, and heals half a meal", () => {
    const frame = play(staged(['@>'], { party, food: 4, oil: 11 }), 'right descend');
    expect(frame.view).toMatchObject({ floor: 2, food: 1, oil: 10 + refill });
    expect(healths(frame)).toEqual([1 + meal / 2, formOf('emoo').health]);
  });

  test.each([
    [4, `lamp: -3 food, +${refill} oil.`],
    [0, `lamp: +${refill} oil.`],
  ])('with %i food, the stair tells only of food that was eaten', (food, told) => {
    const { events } = play(staged(['@>'], { party, food }), 'right descend');
    expect(events.find(({ type }) => type === 'descended').text).toContain(told);
  });

  test('a short supper hurts everyone, as the stair warns, but kills nobody', () => {
    const game = staged(['@>'], { party, food: 2 });
    expect(choice(play(game, 'right'), 'descend').detail).toMatch(`LOSES ${content.hunger} health`);
    expect(healths(play(game, 'descend'))).toEqual([1, 7 - content.hunger]);
  });
});

describe('evolving', () => {
  test('three can evolve at once or later, which heals them, and keeps the eldest name and all the growth', () => {
    const game = staged(['@e'], { party: many('emoo', 2, { health: 1, growth: 2 }) });
    expect(play(game, 'right catch').phase).toBe('evolve');
    expect(play(game, 'back').view.party).toHaveLength(3);
    const health = formOf('emoo', 1).health + 4;
    expect(play(game, 'evolve evolve').view.party).toMatchObject([{ name: 'emoo0', rank: 1, health }]);
  });

  test('the fifth needs no place, and makes the special form', () => {
    const game = staged(['@e'], { party: [...many('emoo', 4), monster('bugbear')] });
    expect(play(game, 'right catch').view.party).toMatchObject([
      { kind: 'bugbear' },
      { kind: 'emoo', rank: 2 },
    ]);
  });

  test('an evolved monster is no longer one of the family', () => {
    const game = staged(['@e'], { party: [monster('emoo', { rank: 1 }), monster('emoo')] });
    expect(choice(play(game, 'right catch'), 'evolve').unavailable).toMatch('3 of a kind');
  });

  test('every form has its own name and portrait, and every kind and special form its own move', () => {
    const kinds = Object.values(content.kinds);
    const forms = kinds.flatMap(({ forms }) => forms);
    const distinct = (items) => new Set(items.map((item) => JSON.stringify(item))).size === items.length;
    expect(distinct(forms.map(({ name }) => name)) && distinct(forms.map(({ portrait }) => portrait))).toBe(
      true,
    );
    expect(distinct(kinds.flatMap(({ forms }) => [forms[0].move.effects, forms[2].move.effects]))).toBe(true);
    expect(forms.flatMap(({ portrait }) => portrait).filter((row) => row.length > 16)).toEqual([]);
  });
});
