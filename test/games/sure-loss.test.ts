import { chooseAtRandom, isAvailable } from '../../src/engine/choices.js';
import { D6 } from '../../src/engine/dice.js';
import { isCertain } from '../../src/games/hero-quest/shared/view/certainty.js';
import { botOf, rulesetOf, seeds, turnsOf } from '../support/playing.js';
import { ruleset as deepDungeon, monster, staged } from './dungeon/deep/staging.js';
import { atTheExit, dungeon, evolvedEmoo } from './dungeon/staging.js';
import { battle, RULESET as deepQuest, foe } from './hero-quest/deep/scenes.js';

/** Whether a game that shows this Frame is lost after the choice, with good play from there. */
function isLostAfter(ruleset, frame, choice, seed) {
  const game = ruleset.imagine(frame, { seed });
  game.play(choice);
  const turns = [...turnsOf(game, botOf(ruleset, 'best'), frame.turn + 30)];
  return (turns.at(-1)?.after ?? game.frame()).status === 'lost';
}

const sureLosses = ({ presenter }, frame) =>
  frame.choices
    .filter((choice) => isAvailable(choice) && presenter.isSureLoss(frame, choice.id))
    .map(({ id }) => id);

describe.each([
  ['monster-run', 'deep', 20, true],
  ['dungeon', 'deep', 6, true],
  ['hero-quest', 'deep', 6, true],
  // Here a foe's blow is rolled, so a loss may come without having been certain.
  ['hero-quest', 'classic', 12, false],
])('in %s by the %s rules', (id, rules, games, isForeseen) => {
  const ruleset = rulesetOf(id, { rules });
  const endings = seeds(games)
    .map((seed) => [...turnsOf(ruleset.start({ seed }), chooseAtRandom, 1500)].slice(-6))
    .filter((turns) => turns.at(-1).after.status === 'lost');

  test('what is called a sure loss is lost, whatever the dice', () => {
    const claims = endings
      .flat()
      .flatMap(({ before }) => sureLosses(ruleset, before).map((choice) => [before, choice]));
    expect(endings.length).toBeGreaterThan(3);
    expect(
      claims.filter(
        ([frame, choice]) => !seeds(3).every((seed) => isLostAfter(ruleset, frame, choice, seed)),
      ),
    ).toEqual([]);
  });

  if (isForeseen)
    test('the choice that ends a lost game was called one, unless it was a gamble', () => {
      const last = endings.map((turns) => turns.at(-1)).filter(({ choice }) => choice !== 'run');
      expect(last.filter(({ before, choice }) => !ruleset.presenter.isSureLoss(before, choice))).toEqual([]);
    });
});

test('in the classic Dungeon it is the step onto Skeletor with no chance, but not the one that is thrown back', () => {
  const losses = [evolvedEmoo(1, 5), evolvedEmoo(9, 24), null].map((evolved) =>
    sureLosses(dungeon, atTheExit(evolved).frame()),
  );
  expect(losses).toEqual([['right'], [], []]);
});

test('in the dark it is any step on which the last bite comes, but not a meal', () => {
  const party = [monster('emoo', { health: 1 })];
  const losses = [0, 1, 2, 3, 4, 5].map((steps) => {
    const game = staged(['@.'], { party, oil: 0, food: 1, steps });
    const said = sureLosses(deepDungeon, game.frame());
    game.play('right');
    return `${game.frame().status}: ${said}`;
  });
  expect(new Set(losses)).toEqual(new Set(['playing: ', 'lost: right,wait']));
});

test('changing target is no loss while a blow at the other foe would save the hero', () => {
  const foes = [
    foe('prowler', 'strike', { usualAttack: [1, 1] }),
    foe('prowler', 'strike', { usualAttack: [90, 90], health: 1 }),
  ];
  const losses = sureLosses(deepQuest, battle(foes, { health: 5, focus: 0, items: [] }).frame());
  expect(losses).toEqual(['fight', 'guard']);
});

test('certainty tries every way that the dice can fall', () => {
  const sum = (luck) => luck.roll(D6) + (luck.happens(0.5) ? luck.roll(D6) : 1);
  expect([isCertain((luck) => sum(luck) <= 12), isCertain((luck) => sum(luck) <= 11)]).toEqual([true, false]);
});
