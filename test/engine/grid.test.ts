import { describeWay, Grid, samePoint, walkingDistance } from '../../src/engine/grid.js';

const grid = new Grid(3, 3);
const to = (goal) => (point) => samePoint(point, goal);

test('a route is the shortest way round what is closed', () => {
  const wall = ({ x, y }) => x === 1 && y < 2;
  const route = grid.route({ x: 0, y: 0 }, to({ x: 2, y: 0 }), (point) => (wall(point) ? undefined : 1));
  expect(route).toEqual(['down', 'down', 'right', 'right', 'up', 'up']);
});

test('a route may end on a closed square, but never crosses one', () => {
  expect(grid.route({ x: 0, y: 0 }, to({ x: 1, y: 0 }), () => undefined)).toEqual(['right']);
  expect(grid.route({ x: 0, y: 0 }, to({ x: 2, y: 0 }), () => undefined)).toBeUndefined();
});

test('a route goes round what is dear, and can step off a square and back', () => {
  const costOf = ({ x, y }) => (x === 1 && y === 0 ? 9 : 1);
  expect(grid.route({ x: 0, y: 0 }, to({ x: 2, y: 0 }), costOf)).toEqual(['down', 'right', 'right', 'up']);
  expect(grid.route({ x: 0, y: 0 }, to({ x: 0, y: 0 }), costOf)).toEqual(['down', 'up']);
});

test('of equal routes, the first in the order up, left, down, right is taken', () => {
  const from = { x: 1, y: 1 };
  expect(grid.route(from, to({ x: 0, y: 0 }), () => 1)).toEqual(['up', 'left']);
  expect(grid.route(from, to({ x: 2, y: 2 }), () => 1)).toEqual(['down', 'right']);
});

test('a flow knows the cost and the way to every square that it can reach', () => {
  const map = ['.9.', '..#', '.#.'];
  const costOf = ({ x, y }) => ({ '.': 1, 9: 9 })[map[y][x]];
  const flow = grid.flow({ x: 0, y: 0 }, costOf);
  expect(grid.points().map((point) => flow.costTo(point))).toEqual([
    0,
    9,
    10,
    1,
    2,
    Infinity,
    2,
    Infinity,
    Infinity,
  ]);
  expect([flow.count(4), flow.count(9), flow.find(({ x }) => x === 2)]).toEqual([4, 6, { x: 2, y: 1 }]);
  expect([flow.routeTo({ x: 2, y: 0 }), flow.routeTo({ x: 2, y: 2 })]).toEqual([['right', 'right'], []]);
});

test('a way is told in the words of the moves', () => {
  expect(describeWay({ x: 5, y: 5 }, { x: 8, y: 3 })).toBe('3 right and 2 up');
  expect(describeWay({ x: 5, y: 5 }, { x: 5, y: 6 })).toBe('1 down');
});

test('a ring is the squares within a range of steps, in reading order', () => {
  const grid = new Grid(7, 5);
  for (const centre of grid.points()) {
    const stepsTo = (point) => walkingDistance(point, centre);
    const wanted = grid.points().filter((point) => stepsTo(point) >= 2 && stepsTo(point) <= 4);
    expect(grid.ring(centre, 2, 4)).toEqual(wanted);
  }
});
