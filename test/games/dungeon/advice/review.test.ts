import { botOf, seeds, turnsOf } from '../../../support/playing.js';
import {
  atTheExit,
  dungeon,
  evolvedEmoo,
  facing,
  monster,
  reserves,
  rounds,
  stepsOf,
  times,
} from '../staging.js';

const fourEmoos = times(4, monster('emoo', 2, 4));

test('following the hints costs nothing', () => {
  for (const seed of seeds(10)) {
    const review = dungeon.advisor.review([...turnsOf(dungeon.start({ seed }), botOf(dungeon, 'best'))]);
    expect(review).toMatchObject({ decisionCost: 0, missteps: [] });
    expect(review.notCovered).toMatch(/Routes/);
  }
});

test('a swap for the worse costs the difference, times the chance of the catch', () => {
  const setting = { collection: fourEmoos, evolved: evolvedEmoo(10, 15), spare: [] };
  const review = dungeon.advisor.review(stepsOf(facing(monster('emoo', 1, 4), setting, 1), 'catch'));
  expect(review.decisionCost).toBeCloseTo(90.0554 - 50, 3);
  expect(review.luck).toBeCloseTo(0, 9);
  expect(review.missteps).toMatchObject([
    {
      turn: 2,
      text: 'You went for the Emoo (skill 1, health 4), to swap 90% for 50% to beat Skeletor. Leaving it would have added 40.1 percentage points to your chance to win.',
    },
  ]);
});

test('a weak catch costs, and leaving a strong one does not, since it waits', () => {
  const setting = { collection: fourEmoos, spare: reserves('emoo', 4) };
  const weak = dungeon.advisor.review(stepsOf(facing(monster('emoo', 1, 4), setting, 1), 'catch'));
  const strong = dungeon.advisor.review(stepsOf(facing(monster('emoo', 3, 6), setting), 'leave'));
  expect(weak.decisionCost).toBeGreaterThan(40);
  expect([strong.decisionCost, strong.luck]).toEqual([0, 0]);
});

test('a good catch that fails is bad luck', () => {
  const review = dungeon.advisor.review(
    stepsOf(facing(monster('emoo', 3, 6), { collection: fourEmoos, spare: [] }, 2), 'catch'),
  );
  expect(review.decisionCost).toBe(0);
  expect(review.luck).toBeCloseTo(-66.67, 1);
  expect(review.summary).toContain('You caught 0 in 1 try, where the odds gave 0.7.');
});

describe('a fight with Skeletor at even odds', () => {
  const reviewed = (setting, script) =>
    dungeon.advisor.review(stepsOf(atTheExit(evolvedEmoo(9, 20), setting, ...script), 'right', 'fight'));

  test('is all luck when nothing better was in reach', () => {
    const review = reviewed({ spare: [] }, rounds(20, 1, 2));
    expect([review.decisionCost, review.luck]).toEqual([0, expect.closeTo(-50, 6)]);
    expect(review.summary).toContain('Your chance to beat Skeletor was 50%, and you lost.');
  });

  test('is a misstep when a stronger five was, even if it is won', () => {
    const review = reviewed({ spare: reserves('emoo', 10) }, rounds(20, 2, 1));
    expect(review.luck).toBeCloseTo(50, 6);
    expect(review.decisionCost).toBeGreaterThan(40);
    expect(review.missteps[0].text).toMatch(/^You sent your Emoo against Skeletor at 50%/);
  });
});

test('a game with no turns has nothing to split', () => {
  expect(dungeon.advisor.review([])).toMatchObject({
    luck: 0,
    decisionCost: 0,
    summary: ['No choice was made.'],
  });
});

test('mistakes that add up to more than the chance there was are not told as a sum', () => {
  const game = facing(
    monster('emoo', 1, 4),
    { collection: times(4, monster('emoo', 2, 4)), evolved: evolvedEmoo(10, 15) },
    6,
  );
  const [swap] = stepsOf(game, 'catch');
  const { decisionCost, summary } = dungeon.advisor.review([swap, swap, swap]);
  expect(decisionCost).toBeGreaterThan(100);
  expect(summary[0]).toMatch(/about 90\.5%\. Your decisions threw away more than the whole of it/);
});
