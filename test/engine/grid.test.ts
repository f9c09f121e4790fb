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
