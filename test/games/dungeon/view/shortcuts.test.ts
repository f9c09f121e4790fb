import { at, atTheExit, dungeon, evolvedEmoo, facing, monster, stage } from '../staging.js';

const row = (y, from, to) => Array.from({ length: to - from + 1 }, (_, index) => ({ x: from + index, y }));
const routinesOf = (frame) =>
  dungeon.presenter.shortcuts(frame).flatMap(({ routine, menu }) => menu ?? [routine]);

/** Runs the routine whose label starts so, and returns the choices that it made. */
function run(game, label) {
  const routine = routinesOf(game.frame()).find((candidate) => candidate.label.startsWith(label));
  const taken = [];
  for (;;) {
    const choice = routine.next(game.frame(), taken.length);
    if (choice === undefined) return taken;
    game.play(choice);
    taken.push(choice);
  }
}

test('exploring goes on until a monster is found, and decides nothing about it', () => {
  const game = stage({ monsters: [at(0, 3, monster('emoo'))] });
  expect(run(game, 'Explore')).toEqual(['down', 'down', 'down']);
  expect(game.frame().phase).toBe('friendly');
});

test('the trip to the nearest unseen square ends on it', () => {
  const game = stage({ visited: [...row(0, 0, 1), ...row(1, 0, 5), ...row(2, 0, 5)] });
  expect(run(game, 'Nearest unseen')).toEqual(['right', 'right']);
});

test('searching the right wall stops at the first warning', () => {
  const game = stage({ x: 16, y: 0 });
  expect(run(game, 'Search')).toEqual(['right', 'right', 'down', 'down', 'down']);
  expect(game.frame().view.exitRow).toBe(4);
});

describe('going back to a waiting monster', () => {
  const monsters = [at(1, 0, monster('bugbear')), at(3, 0, monster('emoo'))];

  test('keeps to mapped squares, leaving again any monster on the way', () => {
    const game = stage({ monsters, visited: row(0, 0, 3) });
    expect(run(game, 'Emoo')).toEqual(['right', 'leave', 'right', 'right']);
    expect(game.frame().view.foe.kind).toBe('emoo');
  });

  test('goes round a monster when that takes fewer turns', () => {
    const game = stage({
      monsters: [at(0, 1, monster('bugbear')), at(1, 1, monster('emoo'))],
      visited: [...row(0, 0, 1), ...row(1, 0, 1)],
    });
    expect(run(game, 'Emoo')).toEqual(['right', 'down']);
  });

  test('never crosses Skeletor, and enters the fog only where it must', () => {
    const visited = [
      { x: 19, y: 5 },
      { x: 18, y: 3 },
      { x: 18, y: 5 },
    ];
    const game = atTheExit(null, { x: 19, y: 3, monsters: [at(19, 5, monster('emoo'))], visited });
    expect(run(game, 'Emoo')).toEqual(['left', 'down', 'down', 'right']);
  });
});

test('the trip to Skeletor leaves the last step to the player', () => {
  const game = atTheExit(evolvedEmoo(12, 25), { x: 15, visited: row(4, 15, 18) });
  expect(run(game, 'Next to Skeletor')).toEqual(['right', 'right', 'right']);
  expect(routinesOf(game.frame()).map(({ label }) => label)).not.toContain('Next to Skeletor');
});

test('with the fight all but sure, x finds Skeletor and stops for no friendly monster', () => {
  const game = stage({ x: 16, y: 0, evolved: evolvedEmoo(18, 30), monsters: [at(17, 0, monster('emoo'))] });
  expect(run(game, 'To exit')).toEqual(['right', 'leave', 'right', 'down', 'down', 'down', 'down']);
  expect(run(game, 'To exit')).toEqual([]);
});

test('there are no shortcuts while a monster is faced', () => {
  expect(routinesOf(facing(monster('emoo')).frame())).toEqual([]);
});
