import { RoutineRun } from '../../src/app/routine-run.js';
import { Session } from '../../src/app/session.js';
import { askMenu } from '../../src/ui/screen/ask-menu.js';
import { GameView } from '../../src/ui/screen/game-view.js';
import { RoutineList } from '../../src/ui/screen/routine-list.js';
import { TurnInput } from '../../src/ui/screen/turn-input.js';
import { ruleset as deepDungeon, monster, staged } from '../games/dungeon/deep/staging.js';
import { typing, Window } from './window.js';

const HEADING = { title: 'GAME', player: 'Ada', presenter: deepDungeon.presenter };

/** A player of the deep Dungeon, on a floor drawn by hand. */
function seatedAt(rows, state) {
  const session = new Session(deepDungeon, staged(rows, { party: [monster('emoo')], ...state }));
  const [keys, screens] = [[], []];
  const window = new Window(() => {
    screens.push(window.look().join('\n'));
    return keys.shift() ?? 'q';
  });
  const view = new GameView(window, session, HEADING, [], session.frame);
  const input = new TurnInput(window, view, session);
  /** Quits if the keys decide nothing. */
  const press = (typed) => {
    screens.length = 0;
    keys.push(...typed.split(' '));
    return input.decide();
  };
  const travel = async (typed) => {
    const run = new RoutineRun((await press(typed)).routine);
    for (let next = run.next(session.frame); next; next = run.next(session.frame)) session.play(next);
    await view.advance(session.frame, false);
  };
  const screenAfter = (typed) => press(typed).then(() => screens[typed.split(' ').length]);
  return { session, press, travel, screenAfter };
}

describe('a journey', () => {
  test('that is broken off is offered again, and not another of its name', async () => {
    const { travel, screenAfter, session } = seatedAt(['%@.......%..', '########D###']);
    await travel('t 2');
    const stoppedAt = session.frame.view.player.x;
    expect(stoppedAt).toBeLessThan(10);
    expect(await screenAfter('escape')).toMatch(/g to the stair[\s\S]*t 2 go on to Food/);
    for (const _ of [1, 2, 3]) session.play('left');
    await travel('t 2');
    expect(session.frame.view.player.x).toBe(stoppedAt);
  });

  test('keeps the numbers of the rows, even of one that has gone', async () => {
    const { press, screenAfter, session } = seatedAt(['%.@...!.....$.>']);
    await press('t 3');
    for (const _ of [1, 2, 3, 4, 5, 6, 7]) session.play('right');
    expect(await screenAfter('t')).toMatch(/► 1 Food +9 oil[\s\S]*2 \(Oil\)[\s\S]*3 Casket +3 oil/);
  });

  test('that is made is not offered again', async () => {
    const { travel, screenAfter } = seatedAt(['%@....%']);
    await travel('t 1');
    expect(await screenAfter('escape')).not.toContain('go on to');
  });

  test('to the way out says where it goes', async () => {
    expect(await seatedAt(['@..S'], { floor: 3 }).screenAfter('escape')).toContain('g to the boss');
  });
});

test('a row that is unavailable is named with its reason', async () => {
  const { screenAfter, session } = seatedAt(['@..'], {
    party: [monster('emoo', { health: 1 }), monster('emoo')],
  });
  session.play('feed');
  expect(await screenAfter('2')).toMatch(/Can't choose \w+ \(unhurt\)\./);
});

test('in a list of any length, 1 acts at once', async () => {
  const menu = Array.from({ length: 12 }, (_, index) => ({ label: `Place ${index + 1}` }));
  const rows = new RoutineList({ hotkey: 't', label: 'Travel', menu }).rows();
  const picked = (key) => askMenu(typing(key), { rows, start: 0, show() {} });
  expect([(await picked('1')).cursor, (await picked('0')).cursor, (await picked('c')).cursor]).toEqual([
    0, 9, 11,
  ]);
});

describe('in a list', () => {
  const seated = () => seatedAt(['%@..!.>']);

  test.each([
    ['t h', /A hint keeps/],
    ['t h h', /Hint \(/],
    ['t ?', /How to play/],
    ['t v', /The v key does nothing/],
    ['t 7', /Travel:/],
    ['t t', /x explore/],
    ['t escape', /x explore/],
  ])('%s shows %s', async (keys, shown) => {
    expect(await seated().screenAfter(keys)).toMatch(shown);
  });

  test.each([
    ['t q z', 'quit'],
    ['t z', { choice: 'wait' }],
    ['t g', { routine: expect.objectContaining({ label: 'Stair' }) }],
  ])('%s decides %j', async (keys, intent) => {
    expect(await seated().press(keys)).toEqual(intent);
  });
});
