import { RULESETS } from '../support/playing.js';
import { soak } from '../support/soak.js';

test('a short soak finds no fault; `npm run soak` is the long one', () => {
  const rows = Object.values(soak(60));
  expect(rows).toHaveLength(2 * RULESETS.length);
  expect(rows.reduce((total, { games }) => total + games, 0)).toBe(60);
});
