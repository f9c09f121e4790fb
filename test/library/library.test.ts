import { GAMES } from '../../src/games/index.js';
import * as library from '../../src/index.js';
import { jsonLines, run } from '../support/command.js';
import { GAMES as REGISTERED, viaJson } from '../support/playing.js';

const { InputError, RejectedChoice, restoreGame, simulate, startGame } = library;

test('the library is these names and no more', () => {
  expect(Object.keys(library).sort()).toEqual([
    'InputError',
    'RejectedChoice',
    'builtInBot',
    'imagineGame',
    'restoreGame',
    'simulate',
    'startGame',
  ]);
  expect(Object.keys(startGame('dungeon')).sort()).toEqual(['frame', 'hint', 'play', 'seed', 'snapshot']);
});

test('its games are those of the registry', () => {
  expect(REGISTERED).toEqual(expect.arrayContaining(GAMES));
});

describe.each(GAMES)('$title', ({ id: mode, rules }) => {
  const startGame = (id, options) => library.startGame(id, { rules, ...options });

  function hinted(game, turns) {
    const choices = [];
    while (choices.length < turns) {
      choices.push(game.hint().choice);
      game.play(choices.at(-1));
    }
    return choices;
  }

  test('is the game that the command plays', () => {
    const game = startGame(mode, { seed: 7 });
    const input = hinted(game, 8).join('\n');
    const { turn, phase, view, events } = game.frame();
    expect(
      jsonLines(run([mode, '--rules', rules, '--seed', '7', '--json'], { input }).stdout).at(-1),
    ).toMatchObject({
      turn,
      phase,
      view,
      events,
    });
  });

  test('goes on from a snapshot as it would have', () => {
    const game = startGame(mode, { seed: 'fork' });
    hinted(game, 3);
    const twin = restoreGame(viaJson(game.snapshot()));
    for (const choice of hinted(game, 5)) twin.play(choice);
    expect([twin.seed, twin.frame()]).toEqual(['fork', game.frame()]);
  });

  test('is not changed by changes to what it gave out', () => {
    const [game, control] = [1, 2].map(() => startGame(mode, { seed: 'copies' }));
    const scribble = (data) => {
      for (const [key, value] of Object.entries(data)) {
        if (typeof value === 'object' && value !== null) scribble(value);
        else data[key] = 'scribbled';
      }
    };
    const [choice] = hinted(control, 1);
    const saved = game.snapshot();
    const restored = restoreGame(saved);
    for (const given of [game.frame(), saved, game.play(choice), restored.play(choice)]) scribble(given);
    for (const each of [game, restored])
      expect([each.frame(), each.snapshot()]).toEqual([control.frame(), control.snapshot()]);
  });
});

test('a game with no seed gets one that plays it again', () => {
  const game = startGame('monster-run');
  expect(startGame('monster-run', { seed: game.seed }).frame()).toEqual(game.frame());
});

test('a refused choice has a code, and changes nothing', () => {
  const game = startGame('monster-run', { board: 's 111111 f' });
  const codeOf = (act) => {
    try {
      act();
    } catch (error) {
      return error instanceof RejectedChoice && error.code;
    }
  };
  const before = game.play('roll');
  expect(['take', 'boost', 3].map((choice) => codeOf(() => game.play(choice)))).toEqual([
    'unknown-choice',
    'unavailable',
    'unknown-choice',
  ]);
  expect(game.frame()).toEqual(before);
  const short = startGame('monster-run', { board: 'SF' });
  short.play('roll');
  expect([() => short.play('roll'), short.hint].map(codeOf)).toEqual(['game-over', 'game-over']);
});

test.each([
  [() => startGame(), 'The mode is missing'],
  [() => startGame('chess'), 'There is no game "chess". Use "monster-run"'],
  [() => startGame('dungeon', '7'), 'The options must be an object'],
  [() => startGame('dungeon', null), 'The options must be an object'],
  [() => startGame('dungeon', { seed: {} }), 'The option "seed" must be text'],
  [() => startGame('dungeon', { seed: '' }), 'The seed is empty'],
  [() => startGame('dungeon', { name: 5 }), 'The option "name" must be text'],
  [() => startGame('dungeon', { board: 'SF' }), 'Dungeon has no option "board"'],
  [() => startGame('dungeon', { sead: 7 }), 'Dungeon has no option "sead"'],
  [() => startGame('monster-run', { board: ['SF'] }), 'The option "board" must be text'],
  [() => startGame('monster-run', { board: 'SxF' }), '"x" at character 2'],
  [() => restoreGame('{}'), 'This is not a snapshot'],
  [() => restoreGame({}), 'The mode is missing'],
  [() => restoreGame(startGame('dungeon').frame()), 'is not valid'],
  [() => restoreGame({ ...startGame('dungeon').snapshot(), format: 2 }), 'format'],
  [() => simulate('dungeon', { games: '10' }), 'whole number from 1 to 10,000,000'],
  [() => simulate('dungeon', { games: 0.5 }), 'whole number from 1'],
  [() => simulate('dungeon', { bot: 'greedy' }), 'Dungeon has no bot "greedy". Use best'],
  [() => simulate('dungeon', { bot: {} }), 'The bot must be a function'],
])('a bad argument gets a clear error: %#', (call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});
