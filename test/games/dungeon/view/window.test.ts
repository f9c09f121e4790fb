import { piecesOf, plainText } from '../../../../src/engine/line.js';
import { roomIn } from '../../../../src/engine/scene.js';
import { botOf, turnsOf } from '../../../support/playing.js';
import * as deep from '../deep/staging.js';
import {
  at,
  atTheExit,
  classic,
  dungeon,
  evolvedEmoo,
  monster,
  play,
  rounds,
  stage,
  stepsOf,
} from '../staging.js';

const WINDOWS = [
  [80, 24],
  [100, 30],
  [140, 26],
  [120, 40],
  [140, 45],
  [180, 52],
].map(([columns, rows]) => ({ columns, rows }));
const [SMALL, , SHORT, , LARGE] = WINDOWS;

const textOf = (lines) => lines.map(plainText).join('\n');
const widest = (lines) => Math.max(0, ...lines.map((line) => plainText(line).length));
const panelOf = ({ panels }, title) => textOf(panels.find((panel) => panel.title.startsWith(title)).lines);
const packed = (content) => classic.configure({ pack: JSON.stringify(content) });
const cellsOf = (lines) =>
  lines
    .flatMap(piecesOf)
    .flatMap(({ text, tone }) => [...text].map((glyph) => (glyph === ' ' ? '' : glyph + tone)));

test.each([
  ['classic', dungeon, '522', 4],
  [
    'a small room',
    packed({ room: { width: 9, height: 3 }, friendly: { platypie: { count: 0 }, emoo: { count: 0 } } }),
    '1',
    4,
  ],
  ['deep', deep.ruleset, '6', 12],
])(
  '%s fits every window, on a board that keeps its size, with no row cut short',
  (_, ruleset, seed, every) => {
    const frames = [...turnsOf(ruleset.start({ seed }), botOf(ruleset, 'best'))]
      .map(({ before }) => before)
      .filter(({ turn }, index, { length }) => turn % every === 0 || index === length - 1);
    for (const window of WINDOWS) {
      const room = roomIn(window);
      const scenes = frames.map((frame) => ruleset.presenter.scene(frame, window));
      expect(new Set(scenes.map(({ board, boardWidth }) => `${boardWidth} ${board.length}`)).size).toBe(1);
      expect(scenes.at(-1).stage.title).toBe('Skeletor');
      const misfits = scenes.filter(
        ({ board, boardWidth, status, stage = { lines: [] }, panels }) =>
          boardWidth > room.boardWidth ||
          board.length + status.length > room.height ||
          stage.lines.length > board.length ||
          widest([...board, ...stage.lines]) > boardWidth ||
          widest(status) > boardWidth + 2 ||
          /\w\.\./.test(textOf([...status, ...panels.flatMap(({ lines }) => lines)])),
      );
      expect(misfits).toEqual([]);
    }
  },
);

describe('the classic room', () => {
  const frame = stage({
    collection: [monster('emoo', 3, 5), monster('emoo', 2, 6)],
    monsters: [at(1, 0, monster('platypie', 2, 3))],
    visited: [{ x: 1, y: 0 }],
  }).frame();

  test('doubles in a large window, where a waiting monster shows its numbers', () => {
    const scene = dungeon.presenter.scene(frame, LARGE);
    expect([scene.boardWidth, scene.board.length]).toEqual([81, 20]);
    expect(textOf(scene.board)).toMatch(/^ @ {3}P {2}░{72} \n {4}2\/3 ░{72} \n/);
    expect(panelOf(scene, 'Caught')).toContain('Emoos evolve with +3\n  3/5  2/6');
    expect(panelOf(scene, 'Found')).toContain('P skill 2, health 3  1 away');
  });

  test('has a status that says what its numbers are', () => {
    expect(textOf(dungeon.presenter.scene(frame, SMALL).status)).toMatch(
      /of the five needed:\n B Bugbear +····· 5 still hidden\n.*\n E Emoo +●●··· total skill 5, 0 hidden/,
    );
  });
});

describe("Skeletor's stage", () => {
  const { portrait } = classic.content.boss;

  test('holds his whole portrait in the smallest window, through every round of the duel', () => {
    const game = atTheExit(evolvedEmoo(12, 20), {}, ...rounds(20, 6, 1));
    play(game, 'right');
    const [{ before, after }] = stepsOf(game, 'fight');
    const scenes = dungeon.presenter.animate(before, after, SMALL).map(({ scene }) => scene);
    const stages = [dungeon.presenter.scene(before, SMALL), ...scenes].map(({ stage }) =>
      textOf(stage.lines),
    );
    expect(stages.map((text) => Number(text.match(/(\d+)\/20 *$/)[1]))).toEqual(
      [...Array(21).keys()].reverse(),
    );
    expect(stages.filter((text) => !portrait.every((row) => text.includes(row)))).toEqual([]);
  });

  test("draws him larger where there is room, but never gives his face to a pack's boss", () => {
    const frame = play(atTheExit(evolvedEmoo(12, 20)), 'right');
    expect(dungeon.presenter.scene(frame, LARGE).stage.lines).toHaveLength(19);
    const { lines } = packed({ boss: { portrait: ['(-_-)'] } }).presenter.scene(frame, LARGE).stage;
    expect([lines.length, textOf(lines).includes('(-_-)')]).toEqual([9, true]);
  });

  test.each([
    [0, portrait],
    [1, deep.content.boss.risings[0].portrait],
  ])('under the deep rules, after %i risings, has the face for it', (risings, face) => {
    const frame = deep.inBattle('S', ['staff'], { foe: { stage: risings } }).frame();
    const [small, large] = [SMALL, LARGE].map(
      (window) => deep.ruleset.presenter.scene(frame, window).stage.lines,
    );
    for (const row of face) expect(textOf(small)).toContain(row);
    expect(large).toHaveLength(19);
  });
});

describe('a deep floor', () => {
  const sceneOf = (game, window) => deep.ruleset.presenter.scene(game.frame(), window);
  const corridor = (state) => deep.staged(['@.........D.%'], state);

  test('is lit near the lantern and remembered beyond, which shows without colour too', () => {
    const [wall, floor] = sceneOf(corridor(), SMALL).board.map(plainText);
    expect(wall).toMatch(/^▓+░+$/);
    expect(floor).toMatch(/^▓@·······xxDx%░/);
  });

  test('glows red as the oil runs low, and not at all once it is gone', () => {
    const glows = [100, 10, 0].map((oil) => sceneOf(corridor({ oil }), SMALL).board[1][0].tone);
    expect(glows).toEqual(['treasure', 'fire', 'faint']);
  });

  test('has wider squares in a wide window, and taller ones in a tall one, which show who sleeps', () => {
    const [short, large] = [SHORT, LARGE].map((window) => sceneOf(corridor(), window));
    expect([short.boardWidth, short.board.length, large.board.length]).toEqual([78, 13, 26]);
    expect(plainText(large.board[2])).toMatch(/^▓▓@•·{8}(· ){3}x x Dzx % ░/);
  });

  test('has panels for what is near, the moves and the relics', () => {
    const scene = sceneOf(corridor({ relics: ['whetstone'] }), LARGE);
    expect(panelOf(scene, 'Nearby')).toMatch(/^D Dozer, asleep\n% Food {2}12 oil/);
    expect(panelOf(scene, 'Moves')).toContain('Charge: deals and takes double damage');
    expect(panelOf(scene, 'Relics')).toBe('Whetstone: Fight deals 2 more');
    expect(panelOf(sceneOf(corridor({ relics: ['whetstone', 'stool', 'lens'] }), LARGE), 'Relics')).toMatch(
      /^Whetstone, Milking Stool, .* \(press p\)$/,
    );
  });

  test('gives up the panels about the map when Skeletor takes its place', () => {
    const { panels } = sceneOf(
      deep.inBattle('S', ['staff'], { relics: ['whetstone', 'stool', 'lens'] }),
      LARGE,
    );
    expect(panels.map(({ title }) => title)).toEqual(['Moves', 'Relics', 'More relics']);
  });

  test("puts a foe's name and health under its own portrait", () => {
    const { picture, facts } = sceneOf(deep.inBattle('G', ['lash']), SMALL);
    expect(plainText(facts[0]).indexOf('Gobbler')).toBe(plainText(picture[0].slice(0, 2)).length);
    expect(widest(facts.slice(0, 1))).toBeLessThanOrEqual(37);
  });

  test('changes little more than the rim of the light at a step', () => {
    const game = deep.staged(
      Array.from({ length: 11 }, (_, y) => (y === 5 ? '..........@' : '').padEnd(30, '.')),
    );
    const before = cellsOf(sceneOf(game, LARGE).board);
    game.play('right');
    const changed = cellsOf(sceneOf(game, LARGE).board).filter((cell, index) => cell !== before[index]);
    // Nine squares at each rim, and the player's two, of four cells each.
    expect(changed).toHaveLength((2 * 9 + 2) * 4);
  });
});
