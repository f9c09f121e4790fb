import fc from 'fast-check';
import { beginRace } from '../../src/app/rivals/pacer.js';
import { Session } from '../../src/app/session.js';
import { D6 } from '../../src/engine/dice.js';
import { plainText } from '../../src/engine/line.js';
import { Rng } from '../../src/engine/rng.js';
import { roomIn, SMALLEST_VIEWPORT } from '../../src/engine/scene.js';
import { widthOf } from '../../src/text/width.js';
import { headlineOf } from '../../src/ui/screen/headline.js';
import { shareLines } from '../../src/ui/share-line.js';
import { fuzzing } from '../support/fuzz.js';
import { botOf, rulesetOf, turnsOf } from '../support/playing.js';

const BOARD = 'S1c2.3p1.21c3.1p2.1F';
const RULES = ['classic', 'deep'];

/** `coward` uses the fewest dice, and `greedy` the most. */
const botNamed = (ruleset, name) =>
  name === 'coward'
    ? (frame, random) => (frame.phase === 'monster' ? 'run' : botOf(ruleset, 'greedy')(frame, random))
    : botOf(ruleset, name);

const choicesOf = (ruleset, seed, bot) =>
  [...turnsOf(ruleset.start({ seed }), botNamed(ruleset, bot), 200)].map(({ choice }) => choice);

async function raceOf(ruleset, seed, rival, past = []) {
  const session = Session.start(ruleset, { seed });
  for (const choice of past) session.play(choice);
  await beginRace(session, { name: 'Ada', seed, ...rival });
  return session;
}

/** Plays on, and gives all that is known or shown of the rival at each turn. */
function watch(session, choices) {
  const { presenter, rivalry } = session;
  const sight = (before, frame) => ({
    standing: rivalry.rivalAt(frame),
    scene: presenter.scene(frame, SMALLEST_VIEWPORT),
    beats: before ? presenter.animate(before, frame, SMALLEST_VIEWPORT).length : 0,
    lines: [...presenter.transcript(frame), ...presenter.describe(frame)],
  });
  return [
    sight(undefined, session.frame),
    ...choices.map((choice) => {
      const before = session.frame;
      session.play(choice);
      return sight(before, session.frame);
    }),
  ];
}

/** Does `work` in a world where every die from the state `next` on comes up differently. */
async function withOtherDiceFrom(next, shift, work) {
  const rng = new Rng(next);
  const toCome = new Set();
  for (; toCome.size < 100; rng.roll(D6)) toCome.add(rng.save().join());
  const { roll } = Rng.prototype;
  Rng.prototype.roll = function (dice) {
    const isChanged = dice.sides === 6 && toCome.has(this.save().join());
    const face = roll.call(this, dice);
    return isChanged ? ((face + shift - 1) % 6) + 1 : face;
  };
  return work().finally(() => {
    Rng.prototype.roll = roll;
  });
}

describe.each(RULES)('by the %s rules', (rules) => {
  const ruleset = rulesetOf('monster-run', { rules, board: BOARD });
  const bots = fc.constantFrom('greedy', 'coward', 'random', 'best');
  const seeds = fc.nat().map(String);

  test('nothing that is shown of a rival depends on a die to come', async () => {
    const met = { otherFutures: 0, waits: 0, moves: 0 };
    const shifts = fc.integer({ min: 1, max: 5 });
    const cases = fc.tuple(seeds, bots, bots, fc.nat(), shifts, fc.boolean());
    const property = fc.asyncProperty(cases, async ([seed, you, bot, cut, shift, isFaulty]) => {
      const whole = choicesOf(ruleset, seed, you);
      const yours = whole.slice(0, cut % Math.min(whole.length, 12));
      const run = async () => {
        const choices = choicesOf(ruleset, seed, bot);
        // Even whether a bot misbehaves may hang on what it meets.
        const fault = isFaulty ? choices.indexOf('boost') : -1;
        const session = await raceOf(ruleset, seed, {
          choices: fault < 0 ? choices : choices.slice(0, fault),
        });
        return { choices, seen: watch(session, yours), next: session.game.snapshot().rng };
      };
      const real = await run();
      const other = await withOtherDiceFrom(real.next, shift, run);
      expect(JSON.stringify(other.seen)).toBe(JSON.stringify(real.seen));
      met.otherFutures += Number(other.choices.join() !== real.choices.join());
      met.waits += Number(real.seen.some(({ standing }) => standing.stoppedBy === 'dice'));
      met.moves += Number(real.seen.at(-1).standing.frame.turn > 0);
    });
    await fc.assert(property, fuzzing(40));
    expect(Math.min(met.otherFutures, met.moves)).toBeGreaterThan(15);
    // A deep round takes two dice whatever is chosen.
    expect(met.waits > 0).toBe(rules === 'classic');
  });

  test('a rival changes nothing in your game, and a race taken up again is where it was', async () => {
    const property = fc.asyncProperty(seeds, bots, bots, fc.nat(), async (seed, you, bot, cut) => {
      const yours = choicesOf(ruleset, seed, you);
      const rival = { choices: choicesOf(ruleset, seed, bot) };
      const [alone, raced] = [Session.start(ruleset, { seed }), await raceOf(ruleset, seed, rival)];
      const stateOf = ({ frame, game, marks, choices }) =>
        JSON.stringify([frame, game.snapshot(), marks, choices]);
      const seen = yours.map((choice) => {
        alone.play(choice);
        const [, sight] = watch(raced, [choice]);
        expect(stateOf(raced)).toBe(stateOf(alone));
        return sight;
      });
      const turn = cut % yours.length;
      const resumed = await raceOf(ruleset, seed, rival, yours.slice(0, turn + 1));
      expect(watch(resumed, [])[0].lines).toEqual(seen[turn].lines);
    });
    await fc.assert(property, fuzzing(5));
  });

  test('a rival that plays as you do follows each of your rounds, never leads one, and draws', async () => {
    const choices = choicesOf(ruleset, '7', 'greedy');
    const session = await raceOf(ruleset, '7', { choices });
    let last = session.frame;
    for (const choice of choices) {
      session.play(choice);
      const { frame } = session;
      if (!['treat', 'monster'].includes(frame.phase)) last = frame;
      expect(session.rivalry.rivalAt(frame).frame.view).toEqual(last.view);
    }
    const { score } = last.view;
    expect(session.rivalry.rivalAt(last).result).toEqual({
      winner: 'neither',
      text: `The race is a draw: you ${score}, Ada ${score}.`,
    });
  });

  test.each([
    [80, 24],
    [140, 45],
  ])(
    'its token, name, score and last move fit a window of %i by %i, under the sky',
    async (columns, rows) => {
      const usual = rulesetOf('monster-run', { rules });
      const choices = choicesOf(usual, '7', 'greedy');
      const session = await raceOf(usual, '7', { name: '名'.repeat(40), choices }, choices.slice(0, 1));
      const { board, boardWidth, status, facts } = session.presenter.scene(session.frame, { columns, rows });
      expect(board.map(plainText).join('')).toMatch(/\( \(.*@.*&|\( \(.*&.*@/);
      expect(plainText(status[1])).toMatch(/^ & 名+.* Score 0 +none +Tile 5\/39$/);
      expect(plainText(facts[0])).toMatch(/^名+.* walked 5\.$/);
      expect(board.length + status.length).toBeLessThanOrEqual(roomIn({ columns, rows }).height);
      expect(Math.max(...status.map((row) => widthOf(plainText(row))))).toBeLessThanOrEqual(boardWidth + 2);
    },
  );
});

describe('in a line a turn', () => {
  // This seed's first die is a 5.
  const ruleset = rulesetOf('monster-run', { board: 'S....1......F' });
  const told = async (yours, rival) => {
    const session = await raceOf(ruleset, '7', rival);
    return watch(session, yours).map(({ lines }) => lines.at(-1));
  };

  test('a rival that fights where you ran waits until you have seen the die', async () => {
    const lines = await told(['roll', 'run', 'roll', 'roll'], { choices: choicesOf(ruleset, '7', 'greedy') });
    expect(lines.slice(0, 3)).toEqual([
      'Rival Ada moves after you: tile 0, score 0.',
      'Rival Ada: tile 0, score 0.',
      'Rival Ada walked 5 and waits at a Ghost for you to roll: tile 5, score 0.',
    ]);
    expect(lines.slice(3).join()).toContain('beat a Ghost for 2');
  });

  test('the higher score wins, and so does getting home when the rival drops out', async () => {
    const [brave, meek] = ['greedy', 'coward'].map((bot) => choicesOf(ruleset, '7', bot));
    expect((await told(brave, { choices: meek })).at(-1)).toBe('You win the race: you 2, Ada 0.');
    expect((await told(meek, { choices: brave })).at(-1)).toBe('Ada wins the race: you 0, Ada 2.');
    const lines = await told(meek, { choices: ['roll', 'take'], excuse: 'It slipped.' });
    expect(lines[2]).toBe('Rival Ada walked 5 and has dropped out: tile 5, score 0.');
    expect(lines.at(-1)).toBe('You win the race, since Ada dropped out. It slipped.');
  });
});

test('a game whose past is lost goes on without its rival', async () => {
  const ruleset = rulesetOf('monster-run');
  const game = ruleset.start({ seed: '7' });
  game.play('roll');
  const session = new Session(ruleset, game);
  await beginRace(session, { name: 'Ada', seed: '7', choices: ['roll'] });
  expect([session.rivalry, session.presenter]).toEqual([undefined, ruleset.presenter]);
});

test.each([
  ['greedy', 'coward', 'YOU WON THE RACE', 'beat Ada'],
  ['coward', 'greedy', 'YOU LOST THE RACE', 'lost to Ada'],
  ['greedy', 'greedy', 'THE RACE IS A DRAW', 'drew with Ada'],
])('the end of %s against %s tells the race', async (yours, theirs, title, shared) => {
  const ruleset = rulesetOf('monster-run');
  const rival = { name: 'Ada', seed: '7', choices: choicesOf(ruleset, '7', theirs) };
  const session = Object.assign(await raceOf(ruleset, '7', rival, choicesOf(ruleset, '7', yours)), { rival });
  expect(headlineOf(session, 'C').title).toBe(`${title}, with grade C`);
  expect(shareLines(session, true)).toEqual([
    expect.stringContaining(': home, '),
    expect.stringMatching(`] ${shared}`),
  ]);
});

test('alone, a poor finish is not called a win', () => {
  const titleOf = (mode, grade) =>
    headlineOf({ ruleset: rulesetOf(mode), frame: { status: 'won' } }, grade).title;
  expect(titleOf('dungeon', 'E')).toBe('YOU WON, with grade E');
  expect(['C', 'D', 'E'].map((grade) => titleOf('monster-run', grade))).toEqual([
    'YOU WON, with grade C',
    'YOU GOT HOME, with grade D',
    'YOU GOT HOME, with grade E',
  ]);
});
