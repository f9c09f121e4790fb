import { RoutineRun } from '../../../../src/app/routine-run.js';
import { plainText } from '../../../../src/engine/line.js';
import { SMALLEST_VIEWPORT } from '../../../../src/engine/scene.js';
import { seeds, stepsOf, turnsOf } from '../../../support/playing.js';
import { listen } from './listener.js';
import { inBattle, monster, play, ruleset, staged } from './staging.js';

const { advisor, presenter } = ruleset;
const GAMES = seeds(4).map((seed) => stepsOf(ruleset, seed, 'best'));

function run(game, hotkey, label = undefined) {
  const shortcut = presenter.shortcuts(game.frame()).find((candidate) => candidate.hotkey === hotkey);
  const routine = new RoutineRun(shortcut.routine ?? shortcut.menu.find((trip) => trip.label === label));
  for (let next = routine.next(game.frame()); next; next = routine.next(game.frame())) game.play(next);
  return game.frame();
}

describe('the best bot', () => {
  test('finishes every game in good time, and wins most', () => {
    const endings = GAMES.map((steps) => steps.at(-1).after);
    expect(endings.filter(({ status, turn }) => status === 'playing' || turn > 500)).toEqual([]);
    expect(endings.filter(({ status }) => status === 'won').length).toBeGreaterThanOrEqual(3);
  });

  test('usually takes two to five turns over an Octopod', () => {
    const lengths = GAMES.flat().flatMap(({ before, after }) =>
      after.view.beaten > before.view.beaten ? [before.view.battle.turn + 1] : [],
    );
    expect(lengths.filter((turns) => turns >= 2 && turns <= 5).length).toBeGreaterThan(0.7 * lengths.length);
  });

  test('evolves three when no more are to be had, and holds out when two are in sight', () => {
    const state = { party: ['A', 'B', 'C'].map((name) => monster('emoo', { name })), food: 9 };
    const hintWith = (row) => advisor.hint(play(staged([row], { ...state, floor: 3 }), 'evolve')).choice;
    expect([hintWith('@S'), hintWith('@.ee.S')]).toEqual(['evolve', 'back']);
  });

  test('may go back to a stair', () => {
    const moments = GAMES[0].flatMap(({ after }) => advisor.safeMoment(after) ?? []);
    expect(moments).toEqual(['the stair down to the Cistern', 'the stair down to the Ossuary']);
  });
});

describe('the review', () => {
  const stepsIn = (game, choices) => [
    ...turnsOf(game, () => choices.shift(), game.frame().turn + choices.length),
  ];

  test('finds no fault in the choices of the hint', () => {
    const { missteps, summary } = advisor.review(GAMES[0]);
    expect(missteps.filter(({ text }) => text.includes('you chose'))).toEqual([]);
    expect(summary[0]).toMatch(/^Luck: in \d+ battles/);
  });

  test('names the choice that lost a monster', () => {
    const game = inBattle('D', ['crush', 'gape', 'lash'], {
      party: [monster('emoo', { health: 5 }), monster('bugbear')],
    });
    const { missteps, decisionCost } = advisor.review(stepsIn(game, ['fight']));
    expect(missteps[0].text).toMatch(/^Against a Dozer, you chose Fight \(emoo FALLS.*Bristle.* was better/);
    expect(decisionCost).toBe(missteps[0].cost);
  });

  test('names the floor on which the oil ran out', () => {
    const game = staged(['@.'], { oil: 0, party: [monster('emoo', { health: 1 })] });
    expect(advisor.review(stepsIn(game, ['wait', 'wait', 'wait'])).missteps[0].text).toMatch(
      /Cellars outlasted your oil.*emoo/,
    );
  });
});

describe('the routines', () => {
  test('travel takes the way that burns least, and passes a monster that has been met', () => {
    const game = staged(['@~~~~%', '.p....'], { oil: 50 });
    play(game, 'down right leave left up');
    expect(run(game, 't', 'Food').view).toMatchObject({ player: { x: 6, y: 1 }, oil: 47 - 1 - 7 });
  });

  test('they stop short of waking a sleeper, and of Skeletor', () => {
    expect(run(staged(['@......D>']), 'g').view).toMatchObject({
      player: { x: 5 },
      foes: [{ mood: 'asleep' }],
    });
    expect(run(staged(['@....S'], { floor: 3 }), 'g')).toMatchObject({
      phase: 'explore',
      view: { player: { x: 5 } },
    });
  });

  test('none takes the step onto Skeletor', () => {
    expect(run(staged(['@S'], { floor: 3 }), 'g').turn).toBe(0);
  });

  test('exploring stops at anything new, and never spends the oil that the stair needs', () => {
    for (const seed of seeds(6)) {
      const game = ruleset.start({ seed });
      const { routine } = presenter.shortcuts(game.frame())[0];
      for (
        let frame = game.frame();
        frame.phase === 'explore' && routine.next(frame, 0);
        frame = game.frame()
      ) {
        expect(frame.view.oil).toBeGreaterThan(10);
        const after = play(game, routine.next(frame, 0));
        if (
          after.view.things.some(
            (thing) => after.view.chart[thing.y][thing.x] !== '?' && frame.view.map[thing.y][thing.x] === '?',
          )
        )
          expect(routine.next(after, 1)).toBeUndefined();
      }
    }
    expect(run(staged(['%.....@.......>'], { oil: 20 }), 'x').turn).toBe(0);
    expect(run(staged(['%.....@.......>'], { oil: 90 }), 'x').view.player.x).toBe(1);
  });
});

describe('what is shown', () => {
  test("a battle shows the foe's next move and those after it, on the screen and in prose", () => {
    const frame = inBattle('D', ['crush', 'curl', 'lash']).frame();
    expect(presenter.scene(frame, SMALLEST_VIEWPORT).facts.slice(1).map(plainText)).toEqual([
      'Now:  Crush 7',
      'Then: Curl, Lash 3, Crush 10',
    ]);
    expect(presenter.describe(frame)).toEqual(
      expect.arrayContaining(['Now: Crush 7.', 'Then: Curl, Lash 3, Crush 10.']),
    );
  });

  test('each rule is told once', () => {
    const tips = GAMES[0].flatMap(({ after }) =>
      after.events.filter(({ type }) => type === 'tip').map(({ text }) => text),
    );
    expect(tips.length).toBeGreaterThan(5);
    expect(new Set(tips).size).toBe(tips.length);
  });

  test('a game can be won from the prose alone', () => {
    const listener = (frame) => listen(presenter.describe(frame), frame.choices);
    const wins = (seed) => [...turnsOf(ruleset.start({ seed }), listener)].at(-1).after.status === 'won';
    expect(seeds(12).some(wins)).toBe(true);
  });
});

test('an edited Frame with no monster to catch gets advice to leave', () => {
  const { before } = GAMES.flat().find((step) => step.before.phase === 'friendly');
  expect(advisor.hint({ ...before, view: { ...before.view, things: [] } }).choice).toBe('leave');
});

test('a save whose chart would lead a hint into a wall is refused', () => {
  const saved = ruleset.start({ seed: '7' }).snapshot();
  const ground = saved.state.ground.toReversed();
  expect(() => ruleset.restore({ ...saved, state: { ...saved.state, ground } })).toThrow(
    'does not fit the ground',
  );
});
