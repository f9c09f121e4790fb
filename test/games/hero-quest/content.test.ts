import { readFileSync } from 'node:fs';
import { overlay } from '../../../src/content/overlay.js';
import { plainText } from '../../../src/engine/line.js';
import { describeConformance } from '../../support/conformance.js';
import { gameNamed, viaJson } from '../../support/playing.js';
import { choiceOf, heroQuest, play, scene, textOf, viewOf } from './scenes.js';

const classic = gameNamed('hero-quest');
const variant = (changes, options) =>
  classic.withContent(overlay(classic.content, changes)).configure(options);

test('the content is plain data', () => {
  expect(viaJson(classic.content)).toEqual(classic.content);
});

describe('a new monster, a new ring and a new potion are only content', () => {
  const ruleset = variant({
    items: {
      ring: {
        name: 'Ring',
        kind: 'gear',
        price: 6,
        effects: [
          { on: 'damage-taken', plus: -4 },
          { on: 'chance-to-run', times: 2 },
        ],
      },
      elixir: { name: 'Elixir', kind: 'supply', price: 6, effects: [{ on: 'healing', plus: 70 }] },
    },
    foes: {
      leech: {
        name: 'leech',
        levels: [1, 6],
        health: 60,
        attack: [10, 14],
        speed: 1,
        hides: 4,
        cycle: ['strike', 'slam'],
        effects: [{ on: 'feeding', plus: 5 }],
      },
    },
  });
  const { presenter, advisor } = ruleset;

  test('the store, the status and the rules tell of the items', () => {
    const game = scene({ ruleset, phase: 'shop', hero: { gold: 12 } });
    expect(choiceOf(game, 'ring').detail).toBe('$6 -4 wounds; 2x chance to run');
    expect(choiceOf(game, 'elixir').detail).toBe('$6 heals 70');
    const status = presenter
      .transcript(play(game, 'ring', 'elixir').frame())
      .map(plainText)
      .join(' ');
    expect(status).toMatch('Dagger, no armour, bare feet, Ring. Items: Elixir 1.');
    expect(presenter.rules(game.frame()).join(' ')).toMatch('an Elixir heals 70');
  });

  test('the monster is met, and the rules, the odds and the wording follow it and the ring', () => {
    const game = play(
      scene({ ruleset, hero: { gear: ['ring'] } }, true, 2, 0, 0, true, 16, true, 12, true, 10),
      'up',
    );
    expect(textOf(game)).toMatch('A leech blocks your way.');
    expect(choiceOf(game, 'run').chance).toBe(0.8);
    expect(choiceOf(game, 'guard').detail).toBe('take 3-5');
    expect(textOf(play(game, 'fight'))).toMatch(/The leech hits you: 12 - 4 Ring = 8\..*Expect 21-31/);
    expect(textOf(play(game, 'guard'))).toMatch(/\+5 health.*25 - 4 Ring \/ 2 guard = 11/);
    expect(viewOf(game)).toMatchObject({ hero: { health: 81 }, foe: { health: 39 } });
  });

  test('the hint counts the ring, and knows the potion', () => {
    const game = scene({ ruleset, foe: {}, hero: { health: 15, gear: ['ring'], items: ['elixir'] } }, false);
    expect(advisor.hint(game.frame())).toEqual({
      choice: 'elixir',
      reason: 'Use an Elixir: its next blow takes 6-16 of your 15.',
    });
    expect(viewOf(play(game, 'elixir')).hero).toMatchObject({ health: 85, items: [] });
  });

  describeConformance(ruleset, 3);
});

test('two Rulesets play side by side, and neither has the estimates of the other', () => {
  const easy = variant({ hero: { gold: 500 }, foes: { giant: { health: 60 } } });
  const sizeUp = (ruleset) => play(scene({ ruleset, beside: 'giant' }), 'right');
  const games = [heroQuest, easy, heroQuest].map(sizeUp);
  expect(
    games.map((game) => [viewOf(game).hero.gold, viewOf(game).foe.health, choiceOf(game, 'engage').chance]),
  ).toEqual([
    [0, 580, 0],
    [500, 60, 0.999],
    [0, 580, 0],
  ]);
});

test('a released save opens and plays on after numbers are tuned and rows added', () => {
  const saved = JSON.parse(readFileSync('test/fixtures/format-1/hero-quest.snapshot.json', 'utf8'));
  const { foes, bosses } = classic.content;
  const changes = {
    hero: { health: 5, slots: 0, levels: [0, 1] },
    items: { satchel: { effects: [{ on: 'slots', plus: 1 }] } },
    foes: { giant: { health: 60 }, lich: { ...foes.duellist, name: 'the Lich' } },
    bosses: [...bosses, 'lich'],
  };
  const tuned = variant(changes, saved.settings.options);
  const game = tuned.restore(saved);
  expect(game.snapshot()).toEqual(saved);
  expect(play(game, tuned.advisor.hint(game.frame()).choice).frame().turn).toBe(saved.turn + 1);
});
