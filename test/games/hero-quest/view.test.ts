import { plainText } from '../../../src/engine/line.js';
import { SMALLEST_VIEWPORT } from '../../../src/engine/scene.js';
import { engaged, heroQuest, kitFor, play, SITES, scene, times, viewOf } from './scenes.js';

const { presenter } = heroQuest;
const QUIET = { roll: (dice) => dice.low, happens: (chance) => chance > 0.5 };
const textIn = (lines) => lines.map(plainText).join('\n');

/** Runs a shortcut as the screen does, and gives the choices that it made. */
function press(game, hotkey, label = '') {
  const shortcut = presenter.shortcuts(game.frame()).find((key) => key.hotkey === hotkey);
  const routine = shortcut.routine ?? shortcut.menu.find((entry) => entry.label.includes(label));
  const made = [];
  for (let id = routine.next(game.frame(), 0); id; id = routine.next(game.frame(), made.length)) {
    game.play(id);
    made.push(id);
  }
  return made;
}

const mapped = (luck, hero = {}) => play(scene({ beside: 'mapmaker', hero }, luck), 'right');

describe('shortcuts', () => {
  test('travel goes round other people, and ends at the place', () => {
    const game = mapped(QUIET);
    expect(press(game, 't', 'Wren')).toHaveLength(14);
    expect(viewOf(game).hero).toMatchObject(SITES.hunter);
  });

  test('travel and hunting stop for a monster', () => {
    const busy = { ...QUIET, happens: () => true };
    expect(press(mapped(busy), 't', 'Pip')).toHaveLength(1);
    expect(press(mapped(busy), 'n')).toHaveLength(1);
  });

  test('exploring stops when somebody comes into sight', () => {
    const game = scene({}, QUIET);
    expect(press(game, 'x').length).toBeGreaterThan(1);
    expect(game.frame().events.at(-1).text).toMatch('You see');
  });

  test('fighting on stops before a blow that could kill', () => {
    const game = engaged('giant', kitFor('giant'), QUIET);
    expect(press(game, 'o')).toEqual(times(3, 'fight'));
    expect(press(game, 'o')).toEqual([]);
    expect(textIn(presenter.scene(game.frame(), SMALLEST_VIEWPORT).facts)).toMatch('DEADLY');
  });

  test('buying several stops at the purse, and dropping has a menu', () => {
    const game = scene({ phase: 'shop', hero: { gear: ['satchel'], hides: 30 } });
    expect(press(game, 'b', 'Super')).toEqual(times(3, 'super-potion'));
    expect(press(play(game, 'exit'), 'i', 'Super')).toEqual(['drop:super-potion']);
  });
});

test('a battle shows a portrait, both healths, and the attack, speed and facing', () => {
  const { picture, facts, status } = presenter.scene(
    scene({ foe: { facing: 'away' } }).frame(),
    SMALLEST_VIEWPORT,
  );
  expect(picture.length).toBeGreaterThan(2);
  expect(textIn(facts)).toMatch(/Wolf █+ 40\/40\nAttack 10-20\nSpeed 2, facing away/);
  expect(textIn(status)).toMatch('100/100');
});

test('an animation lands the blows one at a time, and a plain step has none', () => {
  const game = scene({ foe: {} }, QUIET);
  const beats = presenter.animate(game.frame(), play(game, 'fight').frame(), SMALLEST_VIEWPORT);
  expect(beats.map(({ scene }) => textIn([scene.facts[0], scene.status[0]]).match(/\d+(?=\/)/g))).toEqual([
    ['14', '100'],
    ['14', '90'],
  ]);
  const walker = scene({}, QUIET);
  expect(presenter.animate(walker.frame(), play(walker, 'up').frame(), SMALLEST_VIEWPORT)).toEqual([]);
  expect(presenter.narrate(walker.frame().events[0])).toBeUndefined();
});

test('the prompts name their keys', () => {
  expect(presenter.prompt(scene().frame())).toMatch('(ASDW)');
  expect(presenter.prompt(scene({ foe: {} }).frame())).toMatch('(Fight || Bomb || Potion || Run)');
});

test('the goal and the journal lead from the guide to the store', () => {
  const frame = play(scene({ beside: 'mapmaker' }, QUIET), 'right').frame();
  expect(frame.view.goal).toBe('Ask a guide (G) the way to Gorm.');
  const game = mapped(QUIET);
  press(game, 't', 'Pip');
  expect(viewOf(game).goal).toBe('For Gorm (1), buy the Satchel and 9 Super Potions ($).');
  expect(textIn(presenter.pages(game.frame())[0].lines)).toMatch('9 Super Potions, for 79.');
});

test('a Frame holds the whole goal, which is shortened only for a window too narrow for it', () => {
  const game = scene({
    beside: 'mapmaker',
    plot: { bossesBeaten: 3, continued: true },
    world: { boss: { known: true, met: false } },
  });
  const frame = play(game, 'right').frame();
  const short = 'For Old Barrow (4), buy the Battle Axe and 11 things more ($).';
  expect(frame.view.goal).toMatch(/the Battle Axe, the Leather Sandals, .* and 6 Super Potions \(\$\)\.$/);
  expect(presenter.scene(frame, SMALLEST_VIEWPORT).goal).toBe(short);
  expect(presenter.transcript(frame).at(-1)).toBe(`Goal: ${short}`);
  expect(presenter.scene(frame, { columns: 160, rows: 40 }).goal).toBe(frame.view.goal);
});
