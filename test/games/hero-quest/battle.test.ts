import { ScriptedLuck } from '../../../src/authoring/scripted-luck.js';
import { Rng } from '../../../src/engine/rng.js';
import { blowsNeeded } from '../../../src/games/hero-quest/classic/rules/battle/odds.js';
import { viaJson } from '../../support/playing.js';
import {
  BOSSES,
  bossBattle,
  choiceOf,
  engaged,
  eventsOf,
  heroQuest,
  heroWith,
  kitFor,
  LEVELS,
  play,
  SITES,
  scene,
  textOf,
  times,
  viewOf,
} from './scenes.js';

const blows = (game) => eventsOf(game, 'attack').map(({ by, damage }) => `${by} ${damage}`);
const STURDY = { health: 999, maxHealth: 999 };
const BEST_LUCK = { roll: (dice) => dice.high, happens: (chance) => chance > 0 };

function monstersAt(level, wares = []) {
  const luck = Rng.fromSeed('beasts', 'test');
  const { weapon, experience } = heroWith(wares, level).save();
  const snapshot = scene({ hero: { weapon, experience } }).snapshot();
  const alwaysMeeting = { roll: (dice) => luck.roll(dice), happens: () => true };
  return times(300).map(() => viewOf(play(heroQuest.restore(snapshot, alwaysMeeting), 'up')).foe);
}

describe('an ordinary battle', () => {
  test('offers its choices in order, and the hero acts first', () => {
    const game = scene({ foe: {} }, true, 17, true, 12);
    expect(game.frame().choices.map(({ id }) => id)).toEqual([
      'fight',
      'bomb',
      'potion',
      'run',
      'super-potion',
      'guard',
    ]);
    expect(blows(play(game, 'fight'))).toEqual(['hero 27', 'foe 12']);
    expect(textOf(game)).toMatch('17 + attack 10 = 27');
    expect(viewOf(game)).toMatchObject({ hero: { health: 88 }, foe: { health: 13, boss: 0 } });
  });

  test('both sides can miss, the hero more often against a faster foe', () => {
    expect(eventsOf(play(scene({ foe: {} }, false, false), 'fight'), 'attack').map(({ hit }) => hit)).toEqual(
      [false, false],
    );
    const chances = [0, 2, 3, 5].map((speed) => choiceOf(scene({ foe: { speed } }), 'fight').chance);
    expect(chances).toEqual([0.94, 0.88, 0.8, 0.64]);
  });

  test('only a faster monster strikes as the battle opens', () => {
    const bat = (speed, ...rest) => play(scene({}, true, 1, 9, 0, speed, 0, ...rest), 'up');
    expect(blows(bat(2))).toEqual([]);
    expect(blows(bat(3, true, 11))).toEqual(['foe 11']);
  });

  test('a victory gives hides and experience, and a level heals', () => {
    const game = play(
      scene({ foe: { health: 5 }, hero: { experience: 2, health: 9 } }, true, 16, 7),
      'fight',
    );
    expect(viewOf(game)).toMatchObject({
      foe: null,
      hero: { hides: 7, level: 2, attack: 12, speed: 3, health: 100 },
    });
  });

  test('a bomb kills at once, and an item takes the turn', () => {
    const bombed = play(scene({ foe: STURDY, hero: { items: ['bomb'] } }, 5), 'bomb');
    expect(viewOf(bombed)).toMatchObject({ foe: null, hero: { items: [], hides: 5, health: 100 } });
    const drunk = play(scene({ foe: {}, hero: { items: ['potion'], health: 20 } }, true, 10), 'potion');
    expect(viewOf(drunk).hero.health).toBe(60);
    expect(choiceOf(drunk, 'bomb').unavailable).toMatch('no Bomb');
  });

  test.each([
    ['toward', 0.4, 0.6],
    ['away', 0.6, 0.9],
    ['opposite', 1, 1],
  ])('facing %s, running works %d of the time, or %d in sandals', (facing, barefoot, shod) => {
    expect(choiceOf(scene({ foe: { facing } }), 'run').chance).toBe(barefoot);
    expect(choiceOf(scene({ foe: { facing }, hero: { gear: ['sandals'] } }), 'run').chance).toBe(shod);
  });

  test('a failed escape gives the monster its blow, and a good one stays on the square', () => {
    const game = play(scene({ foe: {} }, false, true, 15, true), 'run');
    expect(blows(game)).toEqual(['foe 15']);
    expect(viewOf(play(game, 'run'))).toMatchObject({ foe: null, hero: { x: 7, y: 7, hides: 0 } });
  });

  test('a breastplate and a guard each halve a blow', () => {
    const hero = { gear: ['breastplate'] };
    expect(blows(play(scene({ foe: {}, hero }, false, true, 20), 'run'))).toEqual(['foe 10']);
    expect(blows(play(scene({ foe: {}, hero }, true, 20), 'guard'))).toEqual(['foe 5']);
  });

  test('a Phoenix Down acts by itself, and without one death ends the game', () => {
    const struck = (items) => play(scene({ foe: {}, hero: { health: 1, items } }, true, 10), 'guard');
    expect(eventsOf(struck(['phoenix-down']), 'revived')).toHaveLength(1);
    expect(viewOf(struck(['phoenix-down'])).hero).toMatchObject({ health: 100, items: [] });
    expect(struck([]).frame()).toMatchObject({ status: 'lost', outcome: { cause: 'beaten by a wolf' } });
  });

  test('the first bad wound brings word of the free healing, once', () => {
    const flee = (advised) =>
      textOf(play(scene({ foe: {}, hero: { health: 30 }, plot: { advised } }, true), 'run'));
    expect(flee(false)).toMatch('heals you for free');
    expect(flee(true)).not.toMatch('for free');
  });
});

describe('weapons', () => {
  const swing = (hero, ...choices) => play(scene({ foe: STURDY, hero }, BEST_LUCK), ...choices);

  test('damage rises from dagger to long sword, and sandals give two blows', () => {
    const damage = (weapon) => blows(swing({ weapon }, 'fight'))[0];
    expect(['dagger', 'short-sword', 'long-sword'].map(damage)).toEqual(['hero 30', 'hero 52', 'hero 80']);
    expect(blows(swing({ gear: ['sandals'] }, 'fight'))).toEqual(['hero 30', 'hero 30', 'foe 20']);
  });

  test('the axe winds up, loses that to any other action, and strikes every turn in sandals', () => {
    const weapon = 'battle-axe';
    expect(blows(swing({ weapon }, 'fight'))).toEqual(['foe 20']);
    expect(blows(swing({ weapon }, 'fight', 'fight'))).toEqual(['hero 200', 'foe 20']);
    expect(blows(swing({ weapon, items: ['potion'] }, 'fight', 'potion', 'fight'))).toEqual(['foe 20']);
    expect(blows(swing({ weapon, gear: ['sandals'] }, 'fight'))).toEqual(['hero 200', 'foe 20']);
  });

  test('a half-swung axe survives a save', () => {
    const saved = viaJson(swing({ weapon: 'battle-axe' }, 'fight').snapshot());
    expect(blows(play(heroQuest.restore(saved, BEST_LUCK), 'fight'))[0]).toBe('hero 200');
  });
});

describe('monsters', () => {
  test('start with health 9 or more, attack 10-20 and speed 0-3', () => {
    const monsters = monstersAt(1);
    const bounds = (values) => [Math.min(...values), Math.max(...values)];
    expect(bounds(monsters.map(({ health }) => health))[0]).toBe(9);
    expect(bounds(monsters.flatMap(({ attack }) => attack))).toEqual([10, 20]);
    expect(bounds(monsters.map(({ speed }) => speed))).toEqual([0, 3]);
    expect(new Set(monsters.map(({ facing }) => facing)).size).toBe(3);
  });

  test("change with the hero's level, but not with the weapon", () => {
    const kinds = (level) => [...new Set(monstersAt(level).map(({ kind }) => kind))].sort();
    expect(kinds(1)).toEqual(['darter', 'prowler']);
    expect(kinds(6)).toEqual(['brute', 'shell', 'stinger']);
    expect(monstersAt(3, ['battle-axe'])).toEqual(monstersAt(3));
  });

  test.each(BOSSES)('the %s grows with the hero, who gains on it all the same', (boss) => {
    const [first, top] = [1, LEVELS.length].map((level) => bossBattle(boss, kitFor(boss), level));
    expect(top.foe.health).toBeGreaterThan(first.foe.health);
    expect(top.foe.breed.armour).toBeGreaterThanOrEqual(first.foe.breed.armour);
    expect(blowsNeeded(top)).toBeLessThanOrEqual(blowsNeeded(first));
  });
});

describe('a boss', () => {
  const giantSquare = (game) => viewOf(game).map[SITES.giant.y][SITES.giant.x];

  test('can be sized up and left, and stays on the map', () => {
    const game = play(scene({ beside: 'giant', hero: { health: 40 } }), 'right');
    expect(game.frame()).toMatchObject({ phase: 'challenge', view: { foe: { boss: 1, facing: 'toward' } } });
    expect(textOf(game)).toMatch('nine Super Potions');
    expect(choiceOf(game, 'engage').chance).toBe(0);
    expect(viewOf(play(game, 'retreat')).hero).toMatchObject({ x: SITES.giant.x - 1, health: 100 });
    expect(giantSquare(game)).toBe('1');
  });

  test('shrugs off bombs, never misses, and heals when the hero runs', () => {
    const luck = new ScriptedLuck(20, 20, true);
    const game = play(engaged('giant', ['bomb'], luck), 'fight');
    expect(luck.chances).toEqual([1, 1]);
    expect(choiceOf(game, 'bomb').unavailable).toMatch('boss');
    expect(viewOf(play(game, 'run')).hero.x).toBe(SITES.giant.x - 1);
    expect(viewOf(play(game, 'right')).foe.health).toBe(580);
  });

  test('gets no free blow, however fast', () => {
    expect(bossBattle('flier', []).foe.ambushes(heroWith([]))).toBe(false);
  });

  test.each(BOSSES)('the %s always shows the range of its next blow, and telegraphs the big ones', (boss) => {
    const game = engaged(
      boss,
      kitFor(boss).filter((ware) => ware !== 'breastplate'),
      Rng.fromSeed(boss, 'test'),
    );
    let bigBlows = 0;
    for (let before = game.frame(); before.phase === 'battle'; before = game.frame()) {
      const { attack, usualAttack } = before.view.foe;
      if (attack[1] > usualAttack[1]) bigBlows += eventsOf(game, 'telegraph').length || -99;
      const isLow = before.view.hero.health <= attack[1] && !choiceOf(game, 'potion').unavailable;
      game.play(isLow && boss !== 'sleeper' ? 'potion' : 'fight');
      for (const { damage } of eventsOf(game, 'attack').filter(({ by }) => by === 'foe')) {
        expect(damage >= attack[0] && damage <= attack[1]).toBe(true);
      }
    }
    expect(bigBlows).toBeGreaterThan(0);
  });

  test('a guarded lunge gives a free, double blow', () => {
    const game = play(engaged('duellist', ['short-sword'], BEST_LUCK), 'fight', 'guard', 'fight');
    expect(blows(game)).toEqual(['hero 34']);
  });

  test('the third is out of reach aloft, and open when it lands', () => {
    const game = play(engaged('flier', kitFor('flier'), BEST_LUCK), 'fight');
    expect(choiceOf(game, 'fight').chance).toBe(0);
    expect(blows(play(game, 'guard', 'guard', 'fight'))[0]).toBe('hero 46');
  });

  test('the last heals on a turn in which it is not hurt', () => {
    const game = play(engaged('sleeper', kitFor('sleeper'), BEST_LUCK), 'fight', 'guard');
    expect(viewOf(game).foe.health).toBe(1200 - 115 + 30);
  });

  test('drops gold and items, leaves what does not fit, and makes way for the next', () => {
    const foe = { kind: 'giant', name: 'Gorm', health: 1 };
    const game = play(scene({ foe, hero: { ...SITES.giant, items: ['bomb'] } }, 16, false), 'fight', 'left');
    expect(viewOf(game)).toMatchObject({
      bossesBeaten: 1,
      hero: { gold: 40, items: ['bomb', 'super-potion'] },
    });
    expect(giantSquare(game)).toBe('*');
    expect(game.frame(true).view.map.join('').match(/\d/g)).toEqual(['2']);
  });

  test('a loss says what was missing', () => {
    const game = play(engaged('giant', ['super-potion'], BEST_LUCK), ...times(4, 'fight'));
    expect(game.frame().outcome.cause).toBe('beaten by Gorm');
    expect(textOf(game)).toMatch('What was missing: the Satchel and 8 Super Potions.');
  });
});
