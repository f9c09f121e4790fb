import { seeds } from '../../support/playing.js';
import { dungeon } from './staging.js';

const layouts = seeds(150).map((seed) => dungeon.start({ seed }).snapshot().state);
const distinct = (values) => [...new Set(values)].sort((a, b) => a - b);
const EVERY_ROW = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

test('the player may wake in any row of the left wall, and the exit may be in any row', () => {
  expect(distinct(layouts.map(({ player }) => player.x))).toEqual([0]);
  expect(distinct(layouts.map(({ player }) => player.y))).toEqual(EVERY_ROW);
  expect(distinct(layouts.map(({ room }) => room.exitRow))).toEqual(EVERY_ROW);
});

test('the room is 20 by 10, with ten of each kind, and Skeletor in front of the exit', () => {
  for (const seed of seeds(60)) {
    const { map, exitRow } = dungeon.start({ seed }).frame(true).view;
    expect(map.map((row) => row.length)).toEqual(Array(10).fill(20));
    const counts = [...'BPEOS@.'].map((symbol) => map.join('').split(symbol).length - 1);
    expect(counts).toEqual([10, 10, 10, 10, 1, 1, 158]);
    expect(map[exitRow][19]).toBe('S');
  }
});

test('ordinary monsters have skill 1 to 3 and health 3 to 6', () => {
  const monsters = layouts.flatMap(({ room }) => room.monsters);
  expect(distinct(monsters.map(({ skill }) => skill))).toEqual([1, 2, 3]);
  expect(distinct(monsters.map(({ health }) => health))).toEqual([3, 4, 5, 6]);
});

test('the player starts with a name, skill 6, health 10, no monsters, and only their own square mapped', () => {
  const { view, events, phase } = dungeon.start({ seed: '1', name: 'Ada', options: {} }).frame();
  expect(phase).toBe('explore');
  expect(events[0].text).toMatch(/^Ada wakes/);
  expect(view).toMatchObject({ player: { skill: 6, health: 10 }, collection: [], evolved: null, foe: null });
  expect(view).toMatchObject({ score: 0, exitRow: null, unmet: { bugbear: 10, platypie: 10, emoo: 10 } });
  expect(view.map.join('').replaceAll('?', '')).toBe('@');
});
