import fc from 'fast-check';
import { frameFaults } from '../../../../src/authoring/conformance/frames.js';
import { isAvailable } from '../../../../src/engine/choices.js';
import { DEEP } from '../../../../src/games/hero-quest/deep/content/deep.js';
import { fuzzing } from '../../../support/fuzz.js';
import { seeds, turnsOf, viaJson } from '../../../support/playing.js';
import { listener, spoken } from './listener.js';
import { campaign, playersOf } from './players.js';
import { RULESET } from './scenes.js';

const PLAYERS = playersOf(RULESET);
const stepsBy = (player, seed) => [...turnsOf(RULESET.start({ seed }), player)];

describe('a campaign by the hints', () => {
  const steps = stepsBy(PLAYERS.best, 'seed-0');

  test('more often than not ends with too little gold to buy out the store', () => {
    const canBuyOut = (seed) => {
      const { hero, shelf } = stepsBy(PLAYERS.best, seed).findLast(({ choice }) => choice === 'engage').before
        .view;
      const unbought = shelf.filter(
        ({ item }) => DEEP.items[item].kind === 'gear' && !hero.gear.includes(item),
      );
      return unbought.reduce((sum, { price }) => sum + price, 0) <= hero.gold + hero.hides;
    };
    expect(seeds(9).filter(canBuyOut).length).toBeLessThan(9 / 2);
  });

  test('is won, and its goal is never a shopping list', () => {
    expect(steps.at(-1).after.status).toBe('won');
    expect(steps.filter(({ before }) => /buy|\$/.test(before.view.goal))).toEqual([]);
  });

  test('takes just the damage that each choice showed', () => {
    const shown = steps.filter(
      ({ before, choice }) => before.phase === 'battle' && choice !== 'run' && choice !== 'target',
    );
    expect(shown.length).toBeGreaterThan(40);
    for (const { before, choice, after } of shown) {
      const taken = after.events.reduce((sum, { by, damage = 0 }) => sum + (by === 'foe' ? damage : 0), 0);
      expect(before.choices.find(({ id }) => id === choice).detail).toMatch(
        new RegExp(`take ${taken}\\b|DIE`),
      );
    }
  });

  test('tells each rule once', () => {
    const lessons = steps.flatMap(({ after }) =>
      after.events.filter(({ type }) => type === 'lesson').map(({ text }) => text),
    );
    expect(lessons.length).toBeGreaterThan(5);
    expect(new Set(lessons).size).toBe(lessons.length);
  });
});

test('a hero who only Fights loses', () => {
  expect(stepsBy(PLAYERS.fighter, 'seed-0').at(-1).after.status).toBe('lost');
});

test.each([
  ['warden', 'figures-13'],
  ['stalker', 'figures-14'],
  ['kindler', 'figures-18'],
])("a %s can win from a screen reader's words alone", (calling, seed) => {
  const listen = listener(calling);
  expect(campaign(RULESET, seed, (frame) => listen(spoken(RULESET.presenter, frame))).isWon).toBe(true);
});

test('after any choices at all, the game can be saved, and the hints bring it to an end', () => {
  const property = fc.property(
    fc.nat(),
    fc.array(fc.nat(), { minLength: 40, maxLength: 120 }),
    (seed, picks) => {
      const game = RULESET.start({ seed: `${seed}` });
      for (const pick of picks) {
        const open = game.frame().choices.filter(isAvailable);
        if (open.length > 0) game.play(open[pick % open.length].id);
        expect(frameFaults(game.frame())).toEqual([]);
      }
      const restored = RULESET.restore(viaJson(game.snapshot()));
      for (const _ of turnsOf(restored, PLAYERS.best, 900));
      expect(restored.frame().status).not.toBe('playing');
    },
  );
  fc.assert(property, fuzzing(3));
});
