import { D6, loadedWith } from '../../../../src/engine/dice.js';
import { percent } from '../../../../src/engine/words.js';
import { CatchPlanner } from '../../../../src/games/dungeon/classic/advice/plan.js';
import { botOf, seeds, turnsOf } from '../../../support/playing.js';
import {
  at,
  atTheExit,
  dungeon,
  evolvedEmoo,
  facing,
  monster,
  play,
  reserves,
  rulebook,
  stage,
  times,
  typesOf,
} from '../staging.js';

const planner = new CatchPlanner(rulebook);
const hintAt = (game) => dungeon.advisor.hint(game.frame());
const fourEmoos = times(4, monster('emoo', 2, 4));

describe('a prospect', () => {
  const candidates = { kind: 'emoo', held: { count: 4, skill: 8, health: 16 }, waiting: [], unmet: 0 };

  test('is the chance of the catch times the chance of the battle', () => {
    expect(planner.prospectOf({ ...candidates, waiting: [{ skill: 1, health: 4 }] }, 0)).toBeCloseTo(0.5, 9);
    const held = { count: 4, skill: 7, health: 16 };
    expect(planner.prospectOf({ ...candidates, held, waiting: [{ skill: 2, health: 4 }] }, 0)).toBeCloseTo(
      (5 / 6) * 0.5,
      9,
    );
  });

  test('is never below what the player has without it', () => {
    expect(planner.prospectOf(candidates, 0.7)).toBe(0.7);
    expect(planner.prospectOf({ ...candidates, waiting: [{ skill: 1, health: 4 }] }, 0.7)).toBe(0.7);
  });

  test('grows with the monsters still hidden', () => {
    const prospects = [0, 1, 2, 6].map((unmet) => planner.prospectOf({ ...candidates, unmet }, 0));
    expect(prospects).toEqual([...new Set(prospects)].sort());
  });
});

describe('at a friendly monster', () => {
  test('a weak fifth is left while better ones may come', () => {
    const game = facing(monster('emoo', 1, 4), { collection: fourEmoos, spare: reserves('emoo', 5) });
    expect(hintAt(game).choice).toBe('leave');
    expect(hintAt(game).reason).toMatch(
      /^Leave it: with a skill-1 Emoo the five would beat Skeletor at most 50% of the time, and holding out for better Emoos would win about 9\d\.\d% of the time\.$/,
    );
  });

  test('the same one is caught if it is the last', () => {
    expect(hintAt(facing(monster('emoo', 1, 4), { collection: fourEmoos, spare: [] }))).toEqual({
      choice: 'catch',
      reason: 'Catch it: 100% of rolls will catch it, and the five would beat Skeletor 50% of the time.',
    });
  });

  test('an early catch is weighed against doing without', () => {
    const [weak, strong] = [1, 3].map((skill) =>
      hintAt(facing(monster('platypie', skill), { spare: reserves('platypie', 9) })),
    );
    expect([weak.choice, strong.choice]).toEqual(['leave', 'catch']);
    for (const { reason } of [weak, strong])
      expect(reason).toMatch(/about [\d.]+% of the time with it and about [\d.]+% without/);
  });

  test('a swap for the worse is refused', () => {
    const game = facing(monster('emoo', 1, 4), { collection: fourEmoos, evolved: evolvedEmoo(10, 15) });
    expect(hintAt(game).reason).toMatch(
      /^Leave it: .* at most 50% .* your evolved Emoo has 90% to beat Skeletor/,
    );
  });

  test('a kind that cannot reach five is left', () => {
    expect(hintAt(facing(monster('emoo', 3, 6))).reason).toBe('Leave it: too few Emoos are left to make 5.');
  });
});

describe('on foot', () => {
  test('explores while there is no evolved monster, and keeps off Skeletor', () => {
    const visited = [
      { x: 18, y: 3 },
      { x: 17, y: 4 },
      { x: 18, y: 5 },
    ];
    const hint = hintAt(atTheExit(null, { visited }));
    expect(hint.choice).not.toBe('right');
    expect(hint.reason).toMatch(/nearest unseen square\. Bugbears are your best hope, .* 5 are still hidden/);
  });

  test('goes back for a monster that was left, even from its own square', () => {
    const game = facing(monster('emoo', 3, 6), { collection: fourEmoos, spare: [] });
    game.play('leave');
    expect(hintAt(game).reason).toContain('go back for the Emoo (skill 3, health 6), on this square');
    play(game, hintAt(game).choice);
    expect(play(game, hintAt(game).choice).phase).toBe('friendly');
  });

  test('takes on Skeletor when the chance is near certain', () => {
    const hint = hintAt(atTheExit(evolvedEmoo(12, 25), { spare: reserves('emoo', 5) }));
    expect(hint).toMatchObject({ choice: 'right', reason: expect.stringMatching(/is >99%.* He is 1 right/) });
  });

  test('takes on Skeletor at even odds only if nothing better is in reach', () => {
    const choices = [4, 5].map(
      (count) => hintAt(atTheExit(evolvedEmoo(9, 20), { spare: reserves('emoo', count) })).choice,
    );
    expect(choices).toEqual(['right', 'up']);
  });

  test('makes for the right wall when the exit is not yet known', () => {
    const hint = hintAt(
      stage({ x: 5, y: 5, evolved: evolvedEmoo(12, 25), monsters: [at(6, 5, monster('octopod'))] }),
    );
    expect(hint).toMatchObject({ choice: 'right', reason: expect.stringMatching(/along the right wall/) });
  });
});

test('a battle has one choice, given with its odds', () => {
  expect(hintAt(facing(monster('octopod', 3, 6), { health: 1 })).reason).toMatch(/^Fight: .* 56%/);
});

test("in real games, a hint's figures for a catch are what the die and the evolution then give", () => {
  let evolutions = 0;
  for (const seed of seeds(5)) {
    const game = dungeon.start({ seed });
    for (const { after } of turnsOf(game, botOf(dungeon, 'best'))) {
      if (after.phase !== 'friendly') continue;
      const [, caught, won] =
        hintAt(game).reason.match(/(\d+%) of rolls(?:.* five would beat Skeletor (\S+))?/) ?? [];
      if (!caught) continue;
      const results = D6.faces.map((face) =>
        play(dungeon.restore(game.snapshot(), loadedWith(face)), 'catch'),
      );
      expect(percent(results.filter((frame) => typesOf(frame).includes('caught')).length / 6)).toBe(caught);
      const evolution = results[5].events.find(({ type }) => type === 'evolved');
      expect(evolution?.text.match(/Skeletor is (\S+%)/)[1]).toBe(won);
      if (won) evolutions++;
    }
  }
  expect(evolutions).toBeGreaterThanOrEqual(5);
});

test('the guess at a cost is high for a bad swap or an early fight, and low for a wasted step', () => {
  const guess = (game, choice) => dungeon.advisor.guessCost(game.frame(), choice);
  const swap = facing(monster('emoo', 1, 4), { collection: fourEmoos, evolved: evolvedEmoo(10, 15) });
  const early = atTheExit(evolvedEmoo(7, 20), { spare: reserves('emoo', 9) });
  expect(Math.min(guess(swap, 'catch'), guess(early, 'right'))).toBeGreaterThan(30);
  expect(guess(early, 'left')).toBeLessThan(1);
});
