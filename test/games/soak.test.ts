import { MODES } from '../../src/games/index.js';
import { soak } from '../support/soak.js';

test('a short soak finds no fault; `npm run soak` is the long one', () => {
  const rows = Object.values(soak(120));
  expect(rows).toHaveLength(2 * MODES.length);
  expect(rows.reduce((total, { games }) => total + games, 0)).toBe(120);
});
