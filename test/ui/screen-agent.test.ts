import { Session } from '../../src/app/session.js';
import { GameView } from '../../src/ui/screen/game-view.js';
import { ScreenAgent } from '../../src/ui/screen/screen-agent.js';
import { ruleset as deepDungeon, inBattle, monster, staged } from '../games/dungeon/deep/staging.js';
import { battle, RULESET as deepQuest, foe, staged as stagedQuest } from '../games/hero-quest/deep/scenes.js';
import { deep as deepRun, onBoard } from '../games/monster-run/deep/night.js';
import { seeds } from '../support/playing.js';
import { Window } from './window.js';

/** Plays with these keys, and then quits. Gives the choices that were made, and the screen before the `q`. */
async function played(ruleset, game, typed, takeEscape = async () => false) {
  const session = new Session(ruleset, game);
  const keys = typed.split(' ').filter(Boolean);
  let screen;
  const window = new Window(() => {
    screen = window.look().join('\n');
    return keys.shift() ?? 'q';
  });
  window.takeEscape = takeEscape;
  const heading = { title: 'GAME', player: 'Ada', presenter: ruleset.presenter };
  const agent = new ScreenAgent(
    window,
    session,
    new GameView(window, session, heading, [], session.frame),
    false,
  );
  while (!session.isOver) {
    const choice = await agent.choose(session.frame);
    if (choice === undefined) break;
    session.play(choice);
  }
  return { choices: session.choices.join(' '), screen, isUnplayed: session.isUnplayed };
}

const PAIR = [monster('bugbear', { name: 'Bram' }), monster('emoo')];
const weak = () => foe('prowler', 'strike', { usualAttack: [1, 1] });

describe('the pointer starts', () => {
  test('on the first available row, and within a battle on the row last taken', async () => {
    expect((await played(deepQuest, battle([weak()]), 'enter g enter')).choices).toBe('fight guard guard');
  });

  test('on the first row again if that one is no longer available', async () => {
    const game = inBattle('D', ['gape'], { party: PAIR, foe: { health: 99 } });
    expect((await played(deepDungeon, game, '2 enter')).choices).toBe('move:1 fight');
  });

  test('afresh in the next battle', async () => {
    const game = inBattle('D', ['gape'], { party: PAIR, foe: { health: 99 } });
    expect((await played(deepDungeon, game, 'r d enter')).choices).toBe('flee right fight');
  });
});

describe('a choice that is sure to lose', () => {
  const inPeril = (state) =>
    inBattle('D', ['crush'], { party: [monster('emoo', { health: 1 })], foe: { health: 99 }, ...state });
  const inTheDark = () =>
    staged(['@..>'], { party: [monster('emoo', { health: 1 })], oil: 0, food: 1, steps: 59 });

  test.each(['enter', 'f', '1'])('asks once more when it is picked by %s', async (key) => {
    const { choices, screen } = await played(deepDungeon, inPeril(), key);
    expect([choices, screen]).toEqual(['', expect.stringContaining('Fight is sure to lose the game.')]);
  });

  test.each([
    ['f y', 'fight'],
    ['enter enter r', 'flee'],
    ['f escape r', 'flee'],
  ])('after %s, has come to %s', async (keys, choices) => {
    expect((await played(deepDungeon, inPeril(), keys)).choices).toBe(choices);
  });

  test.each([
    ['d', ''],
    ['d y', 'right'],
    ['g', ''],
    ['g n', ''],
    ['g y', 'right'],
  ])('as a step or in a run, %s comes to "%s"', async (keys, choices) => {
    expect((await played(deepDungeon, inTheDark(), keys)).choices).toBe(choices);
  });

  test('asks nothing if every other choice loses too', async () => {
    const game = inPeril({
      party: [monster('emoo', { health: 1 })],
      oil: 0,
      foe: { health: 99, rests: [2] },
    });
    expect((await played(deepDungeon, game, 'f')).choices).toBe('fight');
  });
});

test('a trip that is broken off goes by the name that its end has now', async () => {
  const { screen } = await played(deepQuest, deepQuest.start({ seed: '12' }), 'enter t 1 t 1');
  expect(screen).toContain('t 1 go on to M Odo');
});

test('Esc stops a run where it is', async () => {
  let steps = 0;
  const { choices } = await played(
    deepDungeon,
    staged(['@........>'], { party: PAIR }),
    'g',
    async () => ++steps === 3,
  );
  expect(choices).toBe('right right right');
});

test('a double and the fight that it settles are played through, as ordinary choices', async () => {
  const fresh = onBoard('S....1.........F').start({ seed: 'night' }).snapshot();
  const game = deepRun.restore({ ...fresh, state: { ...fresh.state, dice: [5, 5], roundsLeft: 3 } });
  expect((await played(deepRun, game, '')).choices).toMatch(/^high fight/);
});

test('a game is unplayed after an opening double, until the player has chosen', async () => {
  const seed = seeds(50).find((each) => new Set(deepRun.start({ seed: each }).frame().view.dice).size === 1);
  const after = (typed) => played(deepRun, deepRun.start({ seed }), typed);
  expect(await after('')).toMatchObject({ choices: expect.stringMatching(/^high/), isUnplayed: true });
  expect((await after('enter')).isUnplayed).toBe(false);
});

test('a deep menu has no row for an item that is not owned, or for selling', async () => {
  const inFight = await played(deepQuest, battle([weak()], { items: ['bomb'] }), '');
  expect(inFight.screen).toMatch(/f Fight[\s\S]*b Bomb/);
  expect(inFight.screen).not.toContain('Potion');
  const store = stagedQuest((state) => Object.assign(state, { phase: { name: 'shop' } }));
  const { screen } = await played(deepQuest, store, 'up');
  expect([screen.includes('Exit'), screen.includes('Sell')]).toEqual([true, false]);
});
