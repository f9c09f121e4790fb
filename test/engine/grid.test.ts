import { describeWay, Grid, samePoint } from '../../src/engine/grid.js';

const grid = new Grid(3, 3);
const to = (goal) => (point) => samePoint(point, goal);

test('a route is the shortest way round what is closed', () => {
  const wall = ({ x, y }) => x === 1 && y < 2;
  const route = grid.route({ x: 0, y: 0 }, to({ x: 2, y: 0 }), (point) => !wall(point));
  expect(route).toEqual(['down', 'down', 'right', 'right', 'up', 'up']);
});

test('a route may end on a closed square, but never crosses one', () => {
  expect(grid.route({ x: 0, y: 0 }, to({ x: 1, y: 0 }), () => false)).toEqual(['right']);
  expect(grid.route({ x: 0, y: 0 }, to({ x: 2, y: 0 }), () => false)).toBeUndefined();
});

test('a way is told in the words of the moves', () => {
  expect(describeWay({ x: 5, y: 5 }, { x: 8, y: 3 })).toBe('3 right and 2 up');
  expect(describeWay({ x: 5, y: 5 }, { x: 5, y: 6 })).toBe('1 down');
});
