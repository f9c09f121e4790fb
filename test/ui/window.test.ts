import fc from 'fast-check';
import { FinishedGame } from '../../src/app/finished-game.js';
import { LiveReview } from '../../src/app/review/live-review.js';
import { Session } from '../../src/app/session.js';
import { reviewOf } from '../../src/bots/analysis/review.js';
import { canChoose, isWalking } from '../../src/engine/choices.js';
import { plainText } from '../../src/engine/line.js';
import { Rng } from '../../src/engine/rng.js';
import { magnification, plainScene, roomIn, SMALLEST_VIEWPORT } from '../../src/engine/scene.js';
import { menuControls, walkingControls } from '../../src/ui/screen/controls.js';
import { EndScreen } from '../../src/ui/screen/end-screen.js';
import { drawGame } from '../../src/ui/screen/game-layout.js';
import { GameView } from '../../src/ui/screen/game-view.js';
import { extraKeys } from '../../src/ui/screen/key-help.js';
import { read } from '../../src/ui/screen/reader.js';
import { ReplayViewer } from '../../src/ui/screen/replay-viewer.js';
import { ScreenDialogs } from '../../src/ui/screen/screen-dialogs.js';
import { fuzzing } from '../support/fuzz.js';
import { botOf, RULESETS, rulesetOf } from '../support/playing.js';
import { menuAfter, Window } from './window.js';

const HEADING = { title: 'GAME', player: 'Ada', presenter: rulesetOf('dungeon').presenter };
const anySize = fc.tuple(fc.integer({ min: 80, max: 190 }), fc.integer({ min: 24, max: 56 }));
const SIZES = [
  ...[
    [80, 24],
    [81, 25],
    [80, 60],
    [250, 24],
    [140, 45],
    [500, 200],
  ],
  ...fc.sample(anySize, fuzzing(3)),
];

const textOf = (lines) => lines.map((line) => plainText(line).trim()).filter(Boolean);
const numbered = (name, length) => Array.from({ length }, (_, index) => `${name}-${index}.`);
const rowOf = (rows, text) => rows.findIndex((row) => row.includes(text));

/** The words of these lines that are nowhere on the screen. Words, since the lines may have been wrapped. */
function missingFrom(rows, lines) {
  const screen = rows.join('\n');
  return textOf(lines).flatMap((text) => text.split(' ').filter((word) => !screen.includes(word)));
}

/** Looks at whatever is shown in each size in turn, and then presses the key. */
const resizing = (check, key) =>
  new Window((window) => {
    for (const size of SIZES) check(window.resize(...size).look(), window.viewport);
    return key;
  });

function storeFor({ variant }) {
  const score = { ...variant, score: 1, result: 'won', turns: 1, seed: '1', date: '2030-01-01', marks: [] };
  const entries = numbered('rival', 12).map((name) => ({ ...score, name, gameId: name }));
  const scores = () => ({ entries });
  return { scores, unrankedScores: scores, replays: () => [], records: { read: () => ({ records: [] }) } };
}

describe.each(RULESETS.map((ruleset) => [ruleset.id, ruleset.variant.rules, ruleset]))(
  '%s, %s',
  (_id, _rules, ruleset) => {
    const { presenter } = ruleset;
    const session = Session.start(ruleset, { seed: 'window', name: 'Ada' }, []);
    const bot = botOf(ruleset, 'erratic');
    const rng = Rng.fromSeed('window', 'bot');
    while (session.frame.status === 'playing') session.play(bot(session.frame, () => rng.fraction()));
    const finished = new FinishedGame(session, storeFor(ruleset), []);
    const { steps } = finished.pastGame;
    // The last step into each phase, and into a battle on a stage.
    const byPhase = (list) => new Map(list.map((step) => [step.after.phase, step])).values();
    const staged = steps.findLast(
      ({ after }) => after.phase === 'battle' && presenter.scene(after, SMALLEST_VIEWPORT).stage,
    );
    const samples = [...byPhase(steps), ...(staged ? [staged] : [])];

    test('at any size the board, the status, the facts and the menu are whole, and nothing overlaps', async () => {
      const window = new Window();
      const boards = new Set();
      for (const { after } of samples.filter((step) => step.after.status === 'playing')) {
        const earlier = steps.slice(0, after.turn).map(({ before }) => before);
        const view = new GameView(window, ruleset, HEADING, earlier.slice(-40), after);
        const menu = await menuAfter(after.choices);
        const extras = extraKeys(presenter, after);
        view.show(isWalking(after) ? walkingControls(after.choices, extras) : menuControls(menu, extras), []);
        for (const size of SIZES) {
          const rows = window.resize(...size).look();
          const scene = presenter.scene(after, window.viewport);
          const drawn = textOf([...(scene.stage?.lines ?? scene.board), ...scene.status]);
          expect(drawn.filter((text) => rowOf(rows, text) < 0)).toEqual([]);
          expect(missingFrom(rows, [...scene.facts, isWalking(after) ? '' : '►'])).toEqual([]);
          boards.add(
            `${size}: ${scene.boardWidth} by ${scene.board.length}, under row ${rowOf(rows, 'Goal:')}`,
          );
        }
      }
      expect(boards.size).toBe(new Set(SIZES.map(String)).size);
    });

    test('a beat is drawn for the size that the window has now', async () => {
      const animated = steps.find(
        ({ before, after }) => presenter.animate(before, after, new Window().viewport).length > 0,
      );
      const { before, after } = animated ?? steps[0];
      let beat = 0;
      const window = new Window(() => {
        const rows = window.resize(...SIZES[(beat + 4) % SIZES.length]).look();
        const { scene } = presenter.animate(before, after, window.viewport)[beat++];
        expect(textOf(scene.stage?.lines ?? scene.board).filter((text) => rowOf(rows, text) < 0)).toEqual([]);
      });
      expect(await new GameView(window, ruleset, HEADING, [], before).advance(after, true)).toBe(true);
      expect(beat > 0).toBe(animated !== undefined);
    });

    test('the end and the replay are whole at any size, with more scores and the review as room allows', async () => {
      const live = LiveReview.start(finished.pastGame, async (game) => reviewOf(game, 1));
      await live.ended;
      const end = resizing((rows, viewport) => {
        expect(missingFrom(rows, ['YOU', 'Seed window.', 'rival-2.', '► Quit'])).toEqual([]);
        expect(rowOf(rows, 'Luck and decisions') >= 0).toBe(viewport.columns >= 120);
        const cut = rowOf(rows, 'press v for the rest');
        if (cut >= 0 && viewport.columns < 120) expect(rows[cut - 1].slice(26).trim()).toMatch(/(^|[.!?])$/);
        if (viewport.columns === 140 && viewport.rows === 45) {
          const { stage, board } = presenter.scene(session.frame, viewport);
          expect(textOf(stage?.lines ?? board).filter((text) => rowOf(rows, text) < 0)).toEqual([]);
          const ending = plainText(presenter.narrate(session.frame.events.at(-1))).slice(0, 25);
          expect(rows.join().split(ending)).toHaveLength(2);
        }
        if (viewport.rows >= 52) expect(rowOf(rows, 'rival-6.')).toBeGreaterThan(0);
      }, 'q');
      expect(
        await new EndScreen(
          end,
          finished,
          live,
          new GameView(end, ruleset, HEADING, [], session.frame),
        ).ask(),
      ).toBe('quit');
      const replay = resizing(
        (rows, { columns }) =>
          expect(missingFrom(rows, ['Goal: Next: Playing speed', columns >= 140 ? '└●' : ''])).toEqual([]),
        'q',
      );
      await new ReplayViewer(replay, finished.pastGame, live).watch();
    });
  },
);

/** The rows of a made-up scene, in a window of this size. */
function drawn([columns, rows], parts, { older = [], fresh = [] } = {}, menuRows = 4) {
  const window = new Window().resize(columns, rows);
  const scene = {
    ...plainScene('g'.repeat(roomIn(window.viewport).goalWidth), numbered('board', 15), window.viewport),
    ...parts,
  };
  const frame = { turn: 1, view: { score: 0 } };
  const controls = (_width, height) => numbered('menu', Math.min(menuRows, height));
  const picture = {
    heading: HEADING,
    frame,
    scene,
    messages: { older, fresh },
    notices: [],
    controls,
    keys: [],
  };
  window.show((canvas) => drawGame(canvas, picture));
  return window.look();
}

test('a Monster Run that is home is not said to be won, beneath a headline that may deny it', async () => {
  const session = Session.start(rulesetOf('monster-run'), { seed: '7', name: 'Ada' }, []);
  while (session.frame.status === 'playing')
    session.play(['run', 'ignore', 'roll'].find((id) => canChoose(session.frame, id)));
  const finished = new FinishedGame(session, storeFor(session.ruleset), []);
  const window = new Window(() => 'q');
  const live = LiveReview.start(finished.pastGame);
  await new EndScreen(
    window,
    finished,
    live,
    new GameView(window, session, HEADING, [], session.frame),
  ).ask();
  expect(window.look().join('\n')).toMatch(/YOU GOT HOME[\s\S]*rival-0\. +1 +home/);
});

test("a stage takes the board's place, whole, however much is said", () => {
  const stage = { title: 'The Boss', lines: numbered('boss', 15) };
  for (const size of SIZES) {
    const rows = drawn(size, { stage }, { fresh: numbered('speech', 80) });
    expect(missingFrom(rows, [stage.title, ...stage.lines, 'speech-79.', 'menu-3.'])).toEqual([]);
    expect(rowOf(rows, 'board-')).toBe(-1);
  }
});

test('a panel is shown whole or not at all, and surely in the rows that are promised', () => {
  const heights = fc.array(fc.integer({ min: 1, max: 12 }), { maxLength: 5 });
  fc.assert(
    fc.property(anySize, heights, (size, lengths) => {
      const room = roomIn(new Window().resize(...size).viewport);
      const panels = lengths.map((length, index) => ({
        title: '',
        lines: numbered(`panel${index}`, length),
      }));
      const rows = drawn(size, {
        panels,
        boardWidth: room.boardWidth,
        board: numbered('board', room.height),
      });
      let needed = 0;
      for (const { lines } of panels) {
        needed += lines.length + 2;
        expect(needed <= room.panelRows ? [0] : [0, lines.length]).toContain(missingFrom(rows, lines).length);
      }
    }),
    fuzzing(60),
  );
});

test('a tall window has a long log, and a menu that keeps its row as facts and messages come and go', () => {
  const older = numbered('old', 60);
  const screens = [1, 2, 4].map((count) =>
    drawn(
      [140, 45],
      { status: ['Well.'], picture: numbered('face', 5), facts: numbered('fact', count) },
      { older, fresh: numbered('new', count) },
    ),
  );
  expect(missingFrom(screens[0], older.slice(-8))).toEqual([]);
  expect(new Set(screens.map((rows) => `${rowOf(rows, 'face-0.')} ${rowOf(rows, 'menu-0.')}`)).size).toBe(1);
});

test("a user's game, which has only a board, gets a longer log", () => {
  const older = numbered('old', 60);
  expect(missingFrom(drawn([140, 45], {}, { older }), older.slice(-19))).toEqual([]);
});

test('a log gives up rows to a long menu, but not those of what was just said', () => {
  const fresh = numbered('new', 3);
  const rows = drawn([100, 30], {}, { older: numbered('old', 60), fresh }, 22);
  expect(missingFrom(rows, [...fresh, ...numbered('menu', 22)])).toEqual([]);
});

test.each([
  [80, 24, 1],
  [138, 60, 1],
  [140, 38, 1],
  [140, 39, 2],
  [180, 52, 2],
])('in %i by %i, a map of 43 by 15 over 4 rows of status is drawn %i times over', (columns, rows, times) => {
  expect(magnification({ columns, rows }, 43, 15, 4)).toBe(times);
});

test('a scrolled page keeps its place through any resize, and its lines stay short enough to read', async () => {
  const lines = numbered('line', 200).map((name) => `${name} ${'word '.repeat(16)}end`);
  const keys = ['pagedown', 'pagedown'];
  let looks = 0;
  const window = new Window(() => {
    if (keys.length > 0) return keys.pop();
    for (const size of SIZES) {
      const rows = window.resize(...size).look();
      const top = rows[rowOf(rows, 'line-')];
      expect(top).toContain('line-20.');
      expect(top.trim().length).toBeLessThanOrEqual(96);
      expect(Math.abs(top.trimStart().length - top.trimEnd().length)).toBeLessThanOrEqual(1);
      looks++;
    }
    return 'escape';
  });
  await read(window, { title: 'Page', lines });
  expect(looks).toBe(SIZES.length);
});

test('a long dialog shows what a 1 is waiting for', async () => {
  const rows = numbered('row', 10).map((label) => ({ id: label, label: label.repeat(10) }));
  const [keys, footers] = [['1', 'enter'], []];
  const window = new Window((shown) => {
    footers.push(shown.look().at(-1));
    return keys.shift();
  });
  expect(await new ScreenDialogs(window).pick({ title: 'Pick', rows })).toBe('row-0.');
  expect(footers[1]).toMatch(/Enter for 1, row-0.* another digit for 10/);
});

test('a dialog is whole at any size, and a tall window shows more of a long list', async () => {
  const rows = numbered('row', 25).map((label) => ({ id: label, label, detail: 'word '.repeat(30) }));
  const menu = resizing((shown, viewport) => {
    expect(missingFrom(shown, ['Pick', '► row-0.', 'Take care.', 'Esc'])).toEqual([]);
    expect(rowOf(shown, 'row-15.') >= 0 || viewport.rows < 45).toBe(true);
  }, 'enter');
  expect(await new ScreenDialogs(menu).pick({ title: 'Pick', rows, notice: 'Take care.' })).toBe('row-0.');
  const field = resizing(
    (shown) => expect(missingFrom(shown, ['Name?', '► █', 'Esc'])).toEqual([]),
    'escape',
  );
  expect(await new ScreenDialogs(field).askText('Name?')).toBeUndefined();
});
