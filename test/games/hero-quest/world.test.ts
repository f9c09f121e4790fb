import { ScriptedLuck } from '../../../src/authoring/scripted-luck.js';
import { rulesetOf } from '../../../src/engine/definition.js';
import { RejectedChoice } from '../../../src/engine/errors.js';
import { sightDistance, walkingDistance } from '../../../src/engine/grid.js';
import { plainText } from '../../../src/engine/line.js';
import { SMALLEST_VIEWPORT } from '../../../src/engine/scene.js';
import { gameNamed, seeds, viaJson } from '../../support/playing.js';
import { choiceOf, eventsOf, heroQuest, play, SITES, scene, textOf, times, viewOf } from './scenes.js';

const marksOn = (map) => [...map.join('').replace(/[^$MG1-4*]/g, '')].sort().join('');

describe('a new game', () => {
  test('opens on a hill in sight of a fire, with a poor and healthy hero', () => {
    const game = heroQuest.start({ seed: 'any' });
    const { phase, choices, view } = game.frame();
    expect(phase).toBe('explore');
    expect(choices.map(({ id }) => id).join(' ')).toBe('up left down right potion super-potion talk collect');
    expect(view.hero).toMatchObject({
      health: 100,
      level: 1,
      weapon: 'dagger',
      items: [],
      capacity: 2,
      hides: 0,
      gold: 0,
    });
    expect(view.map.map((row) => row.length)).toEqual(times(15, 15));
    expect(view.map.join('')).toContain('x');
  });

  test('reveals six townspeople and only the first boss', () => {
    expect(marksOn(heroQuest.start({ seed: 'any' }).frame(true).view.map)).toBe('$1GGGGM');
  });

  test('puts the mapmaker close but out of sight, and no two sites side by side', () => {
    for (const seed of seeds(200)) {
      const { hero: hill, world } = heroQuest.start({ seed }).snapshot().state;
      const sites = [...Object.values(world.people), ...Object.values(world.lairs)];
      expect(walkingDistance(hill, world.people.mapmaker)).toBeLessThanOrEqual(5);
      expect(sightDistance(hill, world.people.mapmaker)).toBeGreaterThan(2);
      expect(sites.some((a, index) => sites.slice(0, index).some((b) => sightDistance(a, b) < 2))).toBe(
        false,
      );
    }
  });
});

describe('walking', () => {
  test.each([
    ['up', 7, 6],
    ['left', 6, 7],
    ['down', 7, 8],
    ['right', 8, 7],
  ])('%s moves one square', (direction, x, y) => {
    expect(viewOf(play(scene({}, false), direction)).map[y][x]).toBe('@');
  });

  test('off the edge is refused', () => {
    const game = scene({ hero: { x: 0, y: 7 } });
    expect(choiceOf(game, 'left').unavailable).toMatch('ends');
    expect(() => game.play('left')).toThrow(RejectedChoice);
  });

  test.each([
    ['open ground', {}, 0.2],
    ['wild ground', { world: { ground: times(15, 'T'.repeat(15)) } }, 0.4],
    ['open ground with the beacons lit', { plot: { decisions: ['light-beacons'] } }, 0.12],
  ])('onto %s risks a monster', (_, setup, chance) => {
    const luck = new ScriptedLuck(false);
    scene(setup, luck).play('up');
    expect(luck.chances).toEqual([chance]);
  });

  test('shows a townsperson from two squares, diagonals too, and keeps them on the map', () => {
    const game = play(scene({ hero: { x: 9, y: 11 } }, false, false, false), 'right');
    expect(marksOn(viewOf(game).map)).toBe('');
    expect(marksOn(viewOf(play(game, 'right')).map)).toBe('G');
    expect(marksOn(viewOf(play(game, 'left')).map)).toBe('G');
  });

  test('keeps the whole status under the map', () => {
    const hero = {
      gear: ['satchel', 'sandals', 'breastplate'],
      items: ['bomb'],
      hides: 3,
      gold: 4,
      health: 61,
    };
    const frame = scene({ hero }).frame();
    const { presenter } = heroQuest;
    for (const lines of [
      presenter.scene(frame, SMALLEST_VIEWPORT).status,
      presenter.transcript(frame).slice(15),
    ]) {
      const text = lines.map(plainText).join('\n');
      for (const part of [
        '61/100',
        'Level 1',
        'Dagger',
        'Breastplate',
        'Sandals',
        'Bomb 1',
        '1/9, 8 free',
        '3 hides, 4 gold',
      ]) {
        expect(text).toContain(part);
      }
    }
  });
});

describe('townspeople', () => {
  test('the mapmaker marks all six', () => {
    expect(marksOn(viewOf(play(scene({ beside: 'mapmaker' }, false), 'right', 'down')).map)).toBe('$GGGGM');
  });

  test.each(['hunter', 'healer', 'veteran', 'child'])(
    'the %s marks the next boss, and says the way',
    (beside) => {
      const game = play(scene({ beside, plot: { bossesBeaten: 1 } }), 'right');
      expect(viewOf(game).map[SITES.duellist.y][SITES.duellist.x]).toBe('2');
      expect(textOf(game)).toMatch(/Sir Aldous \(2\) is \d+ (left|right) and \d+ (up|down)/);
    },
  );

  test.each(['mapmaker', 'storekeeper', 'child'])('the %s heals for free, and is a safe moment', (beside) => {
    const game = play(scene({ beside, hero: { health: 3 } }), 'right');
    expect(viewOf(game).hero).toMatchObject({ health: 100, gold: 0 });
    expect(heroQuest.advisor.safeMoment(game.frame())).toMatch('your talk with');
  });

  test('a plain step is no safe moment', () => {
    expect(heroQuest.advisor.safeMoment(play(scene({}, false), 'up').frame())).toBeUndefined();
  });

  test('nobody says the same thing twice running', () => {
    const game = play(scene({ beside: 'child' }), 'right');
    const lines = times(6).map(() => eventsOf(play(game, 'talk'), 'said')[0].text);
    expect(lines.some((line, index) => line === lines[index - 1])).toBe(false);
    expect(new Set(lines).size).toBe(3);
  });
});

describe('the bag', () => {
  test('a Potion restores half, a Super Potion all, and `potion` falls back on a Super Potion', () => {
    const hurt = (items) => scene({ hero: { health: 10, items } });
    expect(viewOf(play(hurt(['super-potion', 'potion']), 'potion')).hero).toMatchObject({
      health: 60,
      items: ['super-potion'],
    });
    expect(viewOf(play(hurt(['super-potion', 'potion']), 'super-potion')).hero).toMatchObject({
      health: 100,
      items: ['potion'],
    });
    expect(viewOf(play(hurt(['super-potion']), 'potion')).hero.health).toBe(100);
    expect(choiceOf(hurt(['potion']), 'super-potion').unavailable).toMatch('no Super Potion');
    expect(choiceOf(scene({ hero: { items: ['potion'] } }), 'potion').unavailable).toMatch('full health');
  });

  test('loot waits until there is room', () => {
    const loot = [{ x: 8, y: 7, items: ['potion', 'bomb'] }];
    const game = play(scene({ hero: { items: ['bomb', 'bomb'] }, world: { loot } }, false), 'right');
    expect(choiceOf(game, 'collect').unavailable).toMatch('Drop');
    play(game, 'drop:bomb', 'collect', 'left');
    expect(viewOf(game).hero.items).toEqual(['bomb', 'potion']);
    expect(viewOf(game).map[7][8]).toBe('*');
    play(game, 'right', 'drop:potion', 'collect');
    expect(viewOf(game).places.filter(({ kind }) => kind === 'loot')).toEqual([]);
  });
});

describe('a damaged save is refused', () => {
  test.each([
    ['a dead hero on foot', ({ state }) => Object.assign(state.hero, { health: 0 })],
    ['a hero off the map', ({ state }) => Object.assign(state.hero, { x: 15 })],
    ['a store drawn in the ground', ({ state }) => state.world.ground.fill('$'.repeat(15))],
    ['no boss left to fight', ({ state }) => Object.assign(state.plot, { bossesBeaten: 3 })],
    ['an unknown setting', ({ settings }) => Object.assign(settings.options, { setting: 'noir' })],
  ])('with %s', (_, damage) => {
    const snapshot = viaJson(heroQuest.start({ seed: 'any' }).snapshot());
    damage(snapshot);
    expect(() => rulesetOf([gameNamed('hero-quest')], snapshot).restore(snapshot)).toThrow(
      expect.objectContaining({ name: 'InputError' }),
    );
  });
});
