import fc from 'fast-check';
import { DIRECTIONS, samePoint, step, walkingDistance } from '../../../../src/engine/grid.js';
import { Ground } from '../../../../src/games/dungeon/deep/rules/ground.js';
import { layOutFloor } from '../../../../src/games/dungeon/deep/rules/layout.js';
import { content, healths, monster, play, rulebook, ruleset, staged, types } from './staging.js';

const laidOut = (seed, floor) => layOutFloor(rulebook, seed, { floor }, rulebook.content.boss);
const FLOORS = [1, 2, 3];
const { grid } = rulebook;

function reachable(from, isOpen) {
  const reached = new Map([[grid.indexOf(from), from]]);
  for (const point of reached.values())
    for (const next of DIRECTIONS.map((way) => step(point, way)))
      if (isOpen(next)) reached.set(grid.indexOf(next), next);
  return reached;
}

describe('the floors', () => {
  test('every open square can be reached without passing Skeletor, and nothing shares a square', () => {
    const property = fc.property(fc.string({ minLength: 1 }), fc.constantFrom(...FLOORS), (seed, number) => {
      const { ground: rows, player, things, foes } = laidOut(seed, number);
      const ground = new Ground(rulebook, rows);
      const boss = foes.find(({ breed }) => breed === content.boss.id);
      const isOpen = (point) => ground.isOpen(point) && !(boss && samePoint(point, boss));
      expect(reachable(player, isOpen).size).toBe(grid.points().filter(isOpen).length);
      const standing = [player, ...things.map(({ thing }) => thing), ...foes];
      expect(new Set(standing.map((point) => grid.indexOf(point))).size).toBe(standing.length);
      expect(standing.every((point) => ground.isOpen(point))).toBe(true);
      expect(rows[0] + rows.at(-1) + rows.map((row) => row[0] + row.at(-1)).join('')).toMatch(/^#+$/);
      const exits = [
        ...things.map(({ thing }) => thing).filter(({ type }) => type === 'stair'),
        ...(boss ? [boss] : []),
      ];
      expect([exits.length, boss !== undefined]).toEqual([1, number === 3]);
      expect(walkingDistance(player, exits[0])).toBeGreaterThan(12);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test('each has terrain and breeds of its own, and comes from the seed alone', () => {
    const floors = FLOORS.map((number) => laidOut('a', number));
    const special = floors.map(({ ground }) =>
      [...new Set(ground.join('').replace(/[#.+]/g, ''))].sort().join(''),
    );
    expect(special).toEqual(['0', '~', ',I']);
    expect(new Set(floors.map(({ foes }) => foes.map(({ breed }) => breed).join())).size).toBe(3);
    expect(floors[0].ground.join('')).toContain('+');
    expect(laidOut('b', 1).ground).not.toEqual(floors[0].ground);

    const game = staged(['@>']);
    play(game, 'right descend');
    const { ground } = game.snapshot().state;
    expect(ground).toEqual(laidOut('staged', 2).ground);
  });

  test('no two monsters of a game share a name', () => {
    const wilds = FLOORS.flatMap((number) =>
      laidOut('a', number).things.flatMap(({ thing }) => thing.name ?? []),
    );
    const names = [
      ...wilds,
      ...ruleset
        .start({ seed: 'a' })
        .frame()
        .view.party.map(({ name }) => name),
    ];
    expect(new Set(names).size).toBe(names.length);
  });
});

describe('the lantern', () => {
  const UNCHARTED = Array(grid.height).fill('?'.repeat(grid.width));

  test('shows what is in a line of sight and near enough, and a door hides what is behind it', () => {
    const { map } = play(staged(['.+.@.........'], { chart: UNCHARTED }), 'wait').view;
    expect(map[1].slice(0, 11)).toBe('??+.@....??');
  });

  test('monsters and Octopods are heard through walls, but have no name or breed until they are seen', () => {
    const game = staged(['@.#.b.D......e']);
    const { state, ...rest } = game.snapshot();
    const things = state.things.map(({ thing }) => ({ thing, isKnown: false }));
    const foes = state.foes.map((foe) => ({ ...foe, noted: 'not' }));
    const { view } = play(
      ruleset.restore({ ...rest, state: { ...state, things, foes, chart: UNCHARTED } }),
      'wait',
    );
    expect(view.things).toEqual([{ type: 'wild', x: 5, y: 1, kind: 'bugbear', name: null, quirk: null }]);
    expect(view.foes).toEqual([{ x: 7, y: 1, breed: null, mood: 'unknown', heading: null }]);
  });

  test('a step burns 1 oil, a wait 1 and a wade 2, and a flask gives some back', () => {
    const game = staged(['@.~!'], { oil: 50 });
    const oil = ['right', 'wait', 'right', 'right'].map((choice) => play(game, choice).view.oil);
    expect(oil).toEqual([49, 48, 46, 45 + content.supplies.oil.oil]);
  });

  test('the oil for a floor would not take a player over two thirds of it', () => {
    const open = FLOORS.map((number) => laidOut('a', number).ground.join('').replace(/[#0I]/g, '').length);
    expect(content.start.oil).toBeLessThan(0.65 * open[0]);
    expect(content.base.refill).toBeLessThan(0.5 * Math.min(open[1], open[2]));
  });

  test('the dark takes 1 health from everyone every third step, and so ends any game at last', () => {
    const game = staged(['@.'], {
      oil: 1,
      party: [monster('bugbear', { health: 3 }), monster('emoo', { health: 1 })],
    });
    expect(types(play(game, 'wait'))).toContain('dark');
    expect(healths(play(game, 'wait'))).toEqual([3, 1]);
    expect(play(game, 'wait').view).toMatchObject({ party: [{ health: 2 }], fallen: ['emoo'] });
    expect(play(game, 'wait wait wait wait wait wait').outcome.cause).toBe('lost in the dark');
  });
});
