import { plainText } from '../../../src/engine/line.js';
import { LARGEST_VIEWPORT, roomIn, SMALLEST_VIEWPORT } from '../../../src/engine/scene.js';
import { validated } from '../../../src/engine/schema.js';
import { rulesetOf, seeds } from '../../support/playing.js';
import { facing, monsterRun, race, texts } from './race.js';

const { presenter } = monsterRun;
const sceneOf = (frame) => presenter.scene(frame, SMALLEST_VIEWPORT);
const beatsOf = (before, after) => presenter.animate(before, after, SMALLEST_VIEWPORT);
const plain = (lines) => lines.map(plainText);
const boardOf = (tiles) => `S${'c1p23'.repeat(200).slice(0, tiles - 2)}F`;
const pips = (scene) => plain(scene.picture).join('').match(/●/g)?.length ?? 0;

/** The tiles of a drawn path in walking order: every other lane is read from the right. */
function tilesAlong(lines) {
  const lanes = plain(lines)
    .map((row) => row.match(/[SFcpGWV]/g))
    .filter(Boolean);
  const letters = lanes.flatMap((tiles, lane) => (lane % 2 === 0 ? tiles : tiles.toReversed()));
  return letters.map((letter) => ({ G: 1, W: 2, V: 3 })[letter] ?? letter).join('');
}

describe('the path', () => {
  test.each([2, 10, 11, 40, 41, 50, 51, 140, 141, 600])(
    'shows all of %i tiles in order, and fits',
    (tiles) => {
      const board = boardOf(tiles);
      const frames = [0, tiles - 2].map((position) => race(board, { position }).frame());
      const [first, last] = frames.map(sceneOf);
      // In the densest layout the token takes its tile's place.
      expect(tilesAlong(first.board)).toBe(tiles > 140 ? board.slice(1) : board);
      expect(last.board.length).toBe(first.board.length);
      expect(first.board.length + first.status.length).toBeLessThanOrEqual(19);
      expect(Math.max(...plain(first.board).map((row) => row.length))).toBeLessThanOrEqual(first.boardWidth);
      expect(presenter.pages(frames[0]).map(({ title }) => title)).toEqual(['Odds']);
    },
  );

  test.each([40, 140])('has the token over its tile, everywhere on %i tiles', (tiles) => {
    for (let position = 1; position < tiles - 1; position++) {
      const board = `S${'.'.repeat(position - 1)}p${'.'.repeat(tiles - position - 2)}F`;
      const rows = plain(sceneOf(race(board, { position }).frame()).board);
      const row = rows.findIndex((text) => text.includes('@'));
      expect(rows[row + 1][rows[row].indexOf('@')]).toBe('p');
    }
  });

  test.each([0, 500, 998])(
    'too long to fit shows the part around tile %i, and all of it on a page',
    (position) => {
      const frame = race(boardOf(1000), { position }).frame();
      const { board } = sceneOf(frame);
      expect(board).toHaveLength(15);
      expect(plain(board).join('')).toContain('@');
      const page = presenter.pages(frame).find(({ title }) => title === 'Whole board');
      expect(plain(board).at(-1)).toContain(`Press ${page.hotkey}`);
      expect(tilesAlong(page.lines)).toBe([...frame.view.board].toSpliced(position, 1).join(''));
    },
  );
});

test('a taller window gets a roomier path', () => {
  const frame = race(boardOf(100)).frame();
  const rowsIn = (rows) => plain(presenter.scene(frame, { columns: 80, rows }).board);
  expect(rowsIn(24).join('')).not.toContain('[G]');
  expect(rowsIn(45).join('')).toContain('[G]');
  expect(tilesAlong(rowsIn(45))).toBe(frame.view.board);
});

describe('a large window', () => {
  const wide = { columns: 140, rows: 45 };

  test('holds a board of any length, at one size from start to finish', () => {
    const viewports = [
      { columns: 100, rows: 30 },
      { columns: 120, rows: 40 },
      { columns: 180, rows: 24 },
      wide,
      LARGEST_VIEWPORT,
    ];
    for (const tiles of [2, 7, 40, 61, 140, 333, 1000]) {
      const frames = [0, tiles - 2].map((position) => race(boardOf(tiles), { position }).frame());
      for (const viewport of viewports) {
        const [first, last] = frames.map((frame) => presenter.scene(frame, viewport));
        const room = roomIn(viewport);
        expect([last.boardWidth, last.board.length]).toEqual([first.boardWidth, first.board.length]);
        expect(first.board.length + first.status.length).toBeLessThanOrEqual(room.height);
        expect(first.boardWidth).toBeLessThanOrEqual(room.boardWidth);
        expect(Math.max(...plain(last.board).map((row) => row.length))).toBeLessThanOrEqual(last.boardWidth);
        expect(plain(last.board).join('')).toContain('@');
      }
    }
  });

  test('names each tile in walking order, with the token over its own', () => {
    const rows = plain(presenter.scene(race('S.c1p2.3.F', { position: 8 }).frame(), wide).board);
    const lanes = rows.filter((row) => /[│║]─[│║]/.test(row)).map((row) => row.match(/\w+/g).join(' '));
    expect(lanes).toEqual(['start 1 candy Ghost pumpkin Werewolf 6', 'finish 8 Vampire']);
    const row = rows.findIndex((text) => text.includes('@'));
    expect(rows[row + 2][rows[row].indexOf('@')]).toBe('8');
  });

  test('lists the monsters and treats ahead, by the steps to each', () => {
    const [{ lines }] = presenter.scene(race('Sp.c..3.F', { position: 1 }).frame(), wide).panels;
    expect(plain(lines).filter(Boolean)).toEqual([
      '  2 (c) candy +1',
      '  5 [V] Vampire, power 5',
      '  7 (F) finish',
      '1 monster, 1 treat',
    ]);
  });
});

test('the score, the treat and a legend are always shown', () => {
  const status = plain(sceneOf(race('S.1F', { score: 12, treat: 2 }).frame()).status).join('\n');
  expect(status).toMatch(/Score 12 +Treat pumpkin \+2 +Tile 0\/3/);
  for (const entry of ['(c) candy +1', '[G] Ghost, power 2', '[V] Vampire, power 5'])
    expect(status).toContain(entry);
});

test('before a roll, the picture says where each face leads', () => {
  const picture = plain(sceneOf(race('Sc.3F').frame()).picture).map((row) => row.slice(11));
  expect(picture.slice(0, 5)).toEqual([
    'roll 1 (c) candy +1',
    'roll 2 ( ) empty',
    'roll 3 [V] Vampire',
    'roll 4 (F) finish',
    'roll 5 (F) finish',
  ]);
});

describe('the animation', () => {
  const tileOf = ({ scene }) => Number(plainText(scene.status[0]).match(/Tile (\d+)/)[1]);

  test.each([1, 2, 3, 4, 5, 6])('tumbles, lands on %i, and then walks tile by tile', (die) => {
    const run = race('S.......F');
    const beats = beatsOf(run.frame(), run.play('roll', die));
    const tumbling = beats.filter(({ told }) => told === 0).map(({ scene }) => pips(scene));
    const [landed, ...walking] = beats.slice(tumbling.length);
    expect(tumbling.toSorted()).toEqual([1, 2, 3, 4, 5, 6].filter((face) => face !== die));
    expect([pips(landed.scene), tileOf(landed)]).toEqual([die, 0]);
    expect(walking.map(tileOf)).toEqual([1, 2, 3, 4, 5, 6].slice(0, die));
    expect(beats.reduce((total, beat) => total + beat.milliseconds, 0)).toBeLessThanOrEqual(1000);
  });

  test('walks back with no die when running away, and is absent for a treat', () => {
    const run = facing(1);
    expect(beatsOf(run.frame(), run.play('run')).map(tileOf)).toEqual([5, 4, 3]);
    const atTreat = race('Sc.F', { position: 1, phase: 'treat' });
    expect(beatsOf(atTreat.frame(), atTreat.play('take'))).toEqual([]);
  });
});

test('the transcript has the whole board with the token under its tile', () => {
  const run = race('S.c1F', { treat: 1, score: 3 });
  expect(presenter.transcript(run.play('roll', 2))).toEqual([
    'S.c1F',
    '  @',
    'Tile 2 of 4 | Score 3 | Treat: candy +1',
  ]);
  const board = boardOf(200);
  const lines = presenter.transcript(race(board, { position: 81 }).play('roll', 1));
  expect(lines.slice(0, 4)).toEqual([board.slice(0, 80), board.slice(80, 160), '  @', board.slice(160)]);
});

test('a screen reader hears the place, the score, the treat and what lies ahead', () => {
  expect(presenter.describe(race('S.c1F', { treat: 2, score: 3 }).frame())).toEqual([
    'You are on tile 0, 4 tiles from the finish. Your score is 3, and you carry a pumpkin, worth 2.',
    'Steps ahead: 1, empty; 2, candy +1; 3, Ghost, power 2; 4, finish.',
  ]);
});

test('a game can be won from the prose alone', () => {
  for (const seed of seeds(10)) {
    const game = monsterRun.start({ seed });
    while (game.frame().status === 'playing') {
      const heard = [...texts(game.frame()), ...presenter.describe(game.frame())].join(' ');
      game.play(/jumps out/.test(heard) ? 'fight' : /You find/.test(heard) ? 'take' : 'roll');
    }
    expect(presenter.describe(game.frame())[0]).toContain('You are at the finish.');
  }
});

test('keeping rolling stops at the first decision', () => {
  const run = race('S..c.F');
  const [{ routine }] = presenter.shortcuts(run.frame());
  expect(routine.next(run.play('roll', 1), 1)).toBe('roll');
  expect(routine.next(run.play('roll', 2), 2)).toBeUndefined();
});

test.each([
  ['c', 0, undefined],
  ['c', 1, 'ignore'],
  ['c', 2, 'ignore'],
  ['p', 1, undefined],
  ['p', 2, 'ignore'],
])('at %s with a treat worth %i, keeping rolling goes for %s', (tile, treat, choice) => {
  const run = race(`S${tile}.F`, { treat });
  const [{ routine }] = presenter.shortcuts(run.frame());
  const offer = run.play('roll', 1);
  expect(routine.next(offer, 1)).toBe(choice);
});

test.each([
  [5, 1],
  [7, 0],
  [8, 1],
])('against a power of %i with a treat worth %i, each chance says that it is to win', (power, treat) => {
  const pack = JSON.stringify({ game: 'monster-run', monsters: { ghost: { power } } });
  const ruleset = rulesetOf('monster-run', { board: 'S1F', pack });
  const saved = ruleset.start({ seed: '7' }).snapshot();
  const frame = ruleset
    .restore({ ...saved, state: { ...saved.state, position: 1, phase: 'monster', treat } })
    .frame();
  for (const { chance, detail } of frame.choices) expect(/^to win/.test(detail)).toBe(chance !== undefined);
});

test('the odds page gives the chance and mean points of each fight', () => {
  const { lines } = presenter.pages(race('SF').frame())[0];
  expect(lines.slice(-4, -2)).toEqual([
    'Vampire, power 5:',
    '  with no treat,  33% to win and 0.17 points on average',
  ]);
});

test('a replayed Frame whose phase does not fit its tile can still be shown and reviewed', () => {
  const before = facing(3, 1).frame();
  for (const phase of ['idle', 'treat', 'monster', 'over']) {
    for (const position of [0, 1, 999]) {
      const edited = { ...before, phase, view: { ...before.view, board: boardOf(1000), position } };
      const after = validated(monsterRun.frameSchema, edited, 'The Frame');
      const steps = [
        { before, choice: 'run', after },
        { before: after, choice: 'take', after: before },
      ];
      const shown = [
        sceneOf(after),
        presenter.describe(after),
        presenter.prompt(after),
        monsterRun.advisor.review(steps),
      ];
      expect(JSON.stringify(shown)).not.toMatch(/undefined|NaN|null/);
      expect(beatsOf(before, after).length).toBeLessThanOrEqual(6);
    }
  }
});

test("the die of the move stays beside a fight's, which is blank until thrown; its sum fits one row of the messages", () => {
  const run = race('S3.F', { treat: 2 });
  const opening = sceneOf(run.play('roll', 1));
  expect(pips(opening)).toBe(1);
  expect(plain(opening.picture).join('\n')).toMatch(/│ +● +│ │ +\? +│.*\n.*\n╰─move──╯ ╰─fight─╯/);
  const after = run.play('boost', 4);
  expect(pips(sceneOf(after))).toBe(4);
  const [sum] = plainText(presenter.narrate(after.events[1])).split(' You');
  expect(sum).toBe('4 + pumpkin 2 = 6 vs 5: score 1.');
  expect(sum.length).toBeLessThanOrEqual(76 - sceneOf(after).boardWidth);
});
