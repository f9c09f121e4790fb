import { FinishedGame } from '../../src/app/finished-game.js';
import { LiveReview } from '../../src/app/review/live-review.js';
import { plainText } from '../../src/engine/line.js';
import { sharingLines } from '../../src/ui/after-game.js';
import { EndScreen } from '../../src/ui/screen/end-screen.js';
import { GameView } from '../../src/ui/screen/game-view.js';
import { headingOf } from '../../src/ui/screen/heading.js';
import { ReplayViewer } from '../../src/ui/screen/replay-viewer.js';
import { ReviewGraph } from '../../src/ui/screen/review-graph.js';
import { Window } from '../ui/window.js';
import { fakeReviewer, lostDungeon, pastGameOf, reviewWith, timidRace } from './support.js';

const STORE = { scores: () => ({ entries: [] }), replays: () => [] };

const lost = lostDungeon();
const game = pastGameOf(lost);
const END = lost.frame.turn;

const MISSTEP = {
  turn: 51,
  cost: 60,
  choice: 'down',
  better: 'left',
  text: 'The answer is left.',
  evidence: { games: 20, winsAfterChoice: 0, winsAfterBetter: 12 },
};
const PARTIAL = reviewWith({
  missteps: [MISSTEP],
  winChance: [
    { turn: 0, chance: 0.99 },
    { turn: 50, chance: 0.5 },
    { turn: 51, chance: 0.01 },
    { turn: END, chance: 0 },
  ],
});
const WHOLE = { ...PARTIAL, luck: -23, grade: 'D' };

async function completed(review) {
  const live = LiveReview.start(game, async () => review);
  await live.ended;
  return live;
}

/** A window that hands its text to each step in turn, and presses the key that the step gives. */
function following(...steps) {
  return new Window((window) => steps.shift()(window.look().join('\n')));
}

/** Gives the lines that are left in the terminal afterwards. */
async function showEnd(session, reviewer, window) {
  const finished = new FinishedGame(session, STORE, []);
  const view = new GameView(window, session, headingOf(session), [], session.frame);
  await finished.whileReviewing(reviewer, (live) => new EndScreen(window, finished, live, view, false).ask());
  return sharingLines(finished, true).join('\n');
}

const expecting = (pattern, key) => (screen) => {
  expect(screen).toMatch(pattern);
  return key;
};

describe('the graph', () => {
  test('follows the curve, with a solid bar and a mark at the mistake and at the turn in view', async () => {
    const graph = new ReviewGraph(await completed(WHOLE), game, false);
    expect(graph.lines(24, 6, 0).map(plainText)).toEqual([
      'Win chance (estimate)',
      ' 100%┤██▄▄▄          ',
      '     │█░░░░████▄▄▄   ',
      '     │█░░░░░░░░░░░██ ',
      '   0%┤█░░░░░░░░░░░░█ ',
      ' turn└●────────────▲─ 52',
    ]);
  });

  test('shows the fall after a mistake on the last turn', async () => {
    const winChance = [0, END - 1, END].map((turn) => ({ turn, chance: Number(turn < END) }));
    const live = await completed(reviewWith({ winChance, missteps: [{ ...MISSTEP, turn: END }] }));
    const [, , bars, axis] = new ReviewGraph(live, game, false).lines(30, 4).map(plainText);
    expect([bars.slice(-3), axis.slice(-6, -3)]).toEqual(['░█ ', '─▲─']);
  });

  test('is exact in Monster Run, and counts rounds under the deep rules', () => {
    const race = timidRace({ rules: 'deep' });
    const live = LiveReview.start(pastGameOf(race), undefined);
    const text = new ReviewGraph(live, pastGameOf(race), false).overview(60, 7).map(plainText).join('\n');
    expect(text).toMatch(/^Expected score: luck [+-]\d+\.\d\d, choices -\d+\.\d\d\n/);
    expect(text).toMatch(
      new RegExp(`round└.*▲.* ${race.presenter.roundOf(race.frame)}\n▲ Mistakes: round \\d`),
    );
  });

  test('is under a replay, where n goes to the mistake', async () => {
    const window = following(
      expecting(/Win chance \(estimate\)[\s\S]*turn└●─+▲/, 'n'),
      expecting(/It cost about 60 points[\s\S]*Paused at 50 [\s\S]*turn└─+●─/, 'q'),
    );
    await new ReplayViewer(window, game, await completed(WHOLE)).watch();
  });
});

describe('the end screen', () => {
  test('appears before the review, fills in, and keeps the answers for the page of the review', async () => {
    const reviewer = fakeReviewer();
    const window = following(
      (screen) => {
        expect(screen).toMatch(/YOU LOST ─[\s\S]*\(rough guess\) 0% done[\s\S]*Looking for mistakes/);
        reviewer.report({ done: 0.42, review: PARTIAL });
        return 'z';
      },
      (screen) => {
        expect(screen).toMatch(/YOU LOST ─[\s\S]*42% done[\s\S]*Mistakes: turn 51 \(-60\)/);
        reviewer.finish(WHOLE);
        return 'z';
      },
      (screen) => {
        expect(screen).toMatch(/with grade D[\s\S]*\(estimate\): luck -20, choices -60/);
        for (const size of [
          [125, 24],
          [180, 50],
          [80, 24],
        ]) {
          const resized = window
            .resize(...size)
            .look()
            .join('\n');
          expect([resized.includes('turn 51 (-60)'), resized.includes('The answer')]).toEqual([true, false]);
        }
        return 'v';
      },
      expecting(/turn└[\s\S]*Turn 51: The answer is left/, 'escape'),
      () => '?',
      expecting(/estimates your chance of winning/, 'escape'),
      () => 'q',
    );
    expect(await showEnd(lost, reviewer, window)).toMatch(/\] grade D$/);
  });

  test('is left with no grade, and with the review cancelled', async () => {
    const reviewer = fakeReviewer();
    expect(await showEnd(lost, reviewer, new Window(() => 'q'))).not.toContain('grade');
    expect(reviewer.signal.aborted).toBe(true);
  });

  test('cancels the review when it is interrupted', async () => {
    const reviewer = fakeReviewer();
    const window = new Window(() => {
      throw new Error('SIGTERM');
    });
    await expect(showEnd(lost, reviewer, window)).rejects.toThrow('SIGTERM');
    expect(reviewer.signal.aborted).toBe(true);
  });

  test('says that the review failed, and still works', async () => {
    const window = following(() => 'z', expecting(/Score \d+:[\s\S]*The review failed: No memory\./, 'q'));
    const failing = () => Promise.reject(new Error('No memory.'));
    expect(await showEnd(lost, failing, window)).not.toContain('grade');
  });

  test('says when there were no clear mistakes', async () => {
    const window = following(
      () => 'z',
      expecting(/No clear mistakes\./, 'x'),
      expecting(/no clear mistakes. There is nothing/, 'q'),
    );
    await showEnd(lost, async () => ({ ...WHOLE, missteps: [] }), window);
  });

  test('lets practice begin with the mistakes that have been found so far', async () => {
    const reviewer = fakeReviewer();
    const window = following(
      () => {
        reviewer.report({ done: 0.1, review: PARTIAL });
        return 'x';
      },
      expecting(/Enter starts now, with the 1 found so far/, 'enter'),
      expecting(/practice 1 of 1[\s\S]*Find\s+a\s+better/, 'a'),
      expecting(/Good\. Walking left wins about 60%/, 'n'),
      expecting(/YOU LOST/, 'q'),
    );
    await showEnd(lost, reviewer, window);
  });
});
