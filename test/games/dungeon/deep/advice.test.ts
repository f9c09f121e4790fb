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

  test('does not hold out for catches that there is no food to pay for', () => {
    const party = ['A', 'B', 'C'].map((name) => monster('emoo', { name }));
    const game = staged(['@.ee.S'], { party, food: 0, floor: 3 });
    expect(advisor.hint(play(game, 'evolve')).choice).toBe('evolve');
  });

  test('may go back to a stair', () => {
    const moments = GAMES[0].flatMap(({ after }) => advisor.safeMoment(after) ?? []);
    expect(moments).toEqual(['the stair down to the Cistern', 'the stair down to the Ossuary']);
  });
});

describe("a hint's figures", () => {
  const number = (reason, pattern) => Number(reason.match(pattern)?.[1] ?? 0);
  const totalHealth = ({ party }) => party.reduce((total, { health }) => total + health, 0);
  /** Each kind of reason in the games, with the views before and after its choice. */
  const reasonsLike = (pattern, phase) => {
    const found = GAMES.flat()
      .filter(({ before }) => before.phase === phase)
      .map(({ before, after }) => ({ ...advisor.hint(before), before: before.view, after: after.view }))
      .filter(({ reason }) => pattern.test(reason));
    expect(found.length).toBeGreaterThan(3);
    return found;
  };

  test('are what a turn of battle then does', () => {
    for (const { reason, before, after } of reasonsLike(/^Against/, 'battle')) {
      expect(/WIN/.test(reason)).toBe(after.battle === null);
      if (/WIN|TOPPLE|FALL/.test(reason)) continue;
      const dealt = number(reason, /deal (\d+)/) - number(reason, /it heals (\d+)/);
      expect(before.battle.health - after.battle.health).toBe(dealt);
      expect(totalHealth(after) - totalHealth(before)).toBe(
        number(reason, /heal (\d+)/) - number(reason, /take (\d+)/),
      );
    }
  });

  test('are what a meal, a catch and an evolution then do', () => {
    for (const { reason, before, after } of reasonsLike(/^A meal/, 'feed')) {
      expect(reason).toContain(
        ` ${totalHealth(after) - totalHealth(before)} health, and leaves you ${after.food} food`,
      );
    }
    for (const { reason, after } of reasonsLike(/makes \d/, 'friendly')) {
      const { kind, rank } = after.party.at(-1);
      const kin =
        rank === 2 ? 5 : after.party.filter((other) => other.kind === kind && other.rank === 0).length;
      expect(reason).toMatch(new RegExp(`makes ${kin} of its kind.* leaves you ${after.food} food`));
    }
    for (const { reason, after } of reasonsLike(/^They make/, 'evolve')) {
      expect(reason).toContain(`health ${after.party.at(-1).health} and power ${after.party.at(-1).power}`);
    }
  });

  test('give the oil that a charted way burns, and call any other an estimate', () => {
    const game = staged(['@~#.>', '.~...'], { oil: 50 });
    const oil = number(advisor.hint(game.frame()).reason, /stair, (\d+) oil away/);
    while (game.frame().phase === 'explore') game.play(advisor.hint(game.frame()).choice);
    expect(game.frame().view.oil).toBe(50 - oil);
    const unseen = staged(['@..>'], {
      chart: ['', '#..?.'].concat(Array(11).fill('')).map((row) => row.padEnd(39, '#')),
    });
    expect(advisor.hint(unseen.frame()).reason).toContain('an estimated');
  });
});

test('the guess at a cost is high for losing a monster or meeting the boss unfed, and low for a wasted step', () => {
  const party = [monster('emoo', { health: 5 }), monster('bugbear')];
  const guess = (game, choice) => advisor.guessCost(game.frame(), choice);
  expect(guess(inBattle('D', ['crush', 'gape', 'lash'], { party }), 'fight')).toBeGreaterThan(10);
  const atTheDoor = staged(['.@S'], { party, floor: 3 });
  expect(['right', 'left', 'feed'].map((choice) => guess(atTheDoor, choice))).toEqual([20, 0.3, 0]);
});

test('a review is given words for a position and its choices', () => {
  const frame = staged(['D@.>', '#.']).frame();
  expect(['left', 'right', 'down', 'wait'].map((choice) => advisor.describeChoice(frame, choice))).toEqual([
    'Attacking a Dozer',
    'Heading for the stair',
    'Walking down',
    'Wait',
  ]);
  const frames = [frame, play(staged(['@e']), 'right'), inBattle('S', ['staff']).frame()];
  expect(frames.map((each) => advisor.describePosition(each))).toEqual([
    'On floor 1',
    'Meeting Wild2 the Emoo',
    'Against Skeletor',
  ]);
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
      'Then: Curl (blocks 3/4 of each blow), Lash 3, Crush 10',
    ]);
    expect(presenter.describe(frame)).toEqual(
      expect.arrayContaining(['Now: Crush 7.', 'Then: Curl (blocks 3/4 of each blow), Lash 3, Crush 10.']),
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

test('a save is refused if a fallen monster is still in the party after its battle', () => {
  const party = [monster('bugbear'), { ...monster('emoo'), health: 0 }];
  expect(() => staged(['@.'], { party })).toThrow('A fallen monster is still in the party');
});
