import { reportLines } from '../../src/bots/text.js';
import { LONGEST_SEED } from '../../src/engine/settings.js';
import { GAMES } from '../../src/games/index.js';
import { InputError, simulate, startGame } from '../../src/index.js';

const total = (rows) => rows.reduce((sum, { games }) => sum + games, 0);
const firstOpen = ({ choices }) => choices.find(({ unavailable }) => !unavailable).id;

function followingHints(mode, seed) {
  const game = startGame(mode, { seed });
  while (game.frame().status === 'playing') game.play(game.hint().choice);
  return game.frame();
}

describe.each([...new Set(GAMES.map(({ id }) => id))])('%s', (mode) => {
  test('one seed gives one report, whose parts agree', () => {
    const report = simulate(mode, { bot: 'random', games: 12, seed: 'same' });
    expect(simulate(mode, { bot: 'random', games: 12, seed: 'same' })).toEqual(report);
    expect(simulate(mode, { bot: 'random', games: 12, seed: 'other' }).moves).not.toBe(report.moves);
    const { won, lost, unfinished, losses, scoreHistogram, turnHistogram } = report;
    expect([won + lost + unfinished, total(scoreHistogram), total(turnHistogram)]).toEqual([12, 12, 12]);
    expect(total(losses)).toBe(lost);
    expect(Math.max(...reportLines('Game', report).map((line) => line.length))).toBeLessThanOrEqual(80);
  });

  test('each game can be played again from its own seed, and following the hints wins', () => {
    const report = simulate(mode, { games: 3, seed: 'again' });
    const ends = [1, 2, 3].map((number) => followingHints(mode, `again-${number}`));
    expect(report.moves).toBe(ends.reduce((sum, { turn }) => sum + turn, 0));
    expect(report.highest.score).toBe(Math.max(...ends.map(({ view }) => view.score)));
    expect(report.lowest.score).toBe(followingHints(mode, report.lowest.seed).view.score);
    expect(report.won).toBe(ends.filter(({ status }) => status === 'won').length);
    expect(report.won).toBeGreaterThan(0);
  });
});

test.each([
  ['greedy', 2.313137],
  ['best', 2.447769],
])("%s's interval holds its exact expected score", (bot, exact) => {
  const [low, high] = simulate('monster-run', {
    bot,
    games: 8000,
    seed: 'exact',
    board: 'Sp3c3p3c2211F',
  }).meanScoreInterval;
  expect(low).toBeLessThan(exact);
  expect(high).toBeGreaterThan(exact);
  expect(high - low).toBeLessThan(0.15);
});

test('losses are listed by cause, the commonest first, each with a game that shows it', () => {
  const report = simulate('dungeon', { bot: 'random', games: 20, seed: 'causes' });
  const counts = report.losses.map(({ games }) => games);
  expect(counts.length).toBeGreaterThan(0);
  expect(counts).toEqual(counts.toSorted((a, b) => b - a));
  const [{ cause, seed }] = report.losses;
  expect(reportLines('Dungeon', report).find((line) => line.includes(cause))).toContain(`seed ${seed}`);
});

test('the longest seed still gives game seeds that can be played', () => {
  const { highest } = simulate('monster-run', { games: 2, seed: 'x'.repeat(LONGEST_SEED) });
  expect(followingHints('monster-run', highest.seed).view.score).toBe(highest.score);
});

describe("a user's bot", () => {
  const run = (bot) => simulate('monster-run', { bot, games: 20, seed: 'own' });
  const figures = (bot) => ({ ...run(bot), bot: undefined });

  test("draws its own random numbers without moving the game's dice", () => {
    const drawn = new Set();
    const drawing = (frame, random) => {
      drawn.add(random());
      return firstOpen(frame);
    };
    expect(figures(drawing)).toEqual(figures(firstOpen));
    expect(drawn.size).toBe(run(firstOpen).moves);
  });

  test('changes nothing by changing its Frame', () => {
    const vandal = (frame) => {
      const choice = firstOpen(frame);
      for (const each of frame.choices) Object.assign(each, { id: 'mine', unavailable: 'No.' });
      Object.assign(frame, { status: 'won', turn: 0 }).view.score = 999;
      return choice;
    };
    expect(figures(vandal)).toEqual(figures(firstOpen));
  });

  test('sees only the normal Frame', () => {
    let first;
    const peeking = (frame) => {
      first ??= frame;
      throw new Error('Seen enough.');
    };
    expect(() => simulate('dungeon', { bot: peeking, seed: 'fog' })).toThrow(InputError);
    expect(first).toEqual({
      ...startGame('dungeon', { seed: 'fog-1' }).frame(),
      options: { rules: 'classic' },
    });
  });

  test('that never finishes is cut off, and counted as unfinished', () => {
    const pacing = (frame) => {
      const open = frame.choices.filter(({ unavailable }) => !unavailable).map(({ id }) => id);
      return ['leave', 'fight', frame.view.player.x === 0 ? 'right' : 'left'].find((id) => open.includes(id));
    };
    const report = simulate('dungeon', { bot: pacing, games: 1, seed: 'pace' });
    expect(report).toMatchObject({ won: 0, lost: 0, unfinished: 1, moves: 10_000, turnLimit: 10_000 });
  });

  const onTurnTwo = (slip) => (frame) => (frame.turn === 2 ? slip() : firstOpen(frame));

  test.each([
    [() => 'fly', 'The bot chose "fly", which is no choice'],
    [() => undefined, 'The bot returned nothing'],
    [() => ({ id: 'roll' }), 'The bot returned a value of type object'],
    [() => Promise.reject(new Error('Late.')), 'The bot returned a promise'],
    [() => JSON.parse('{'), 'The bot threw an error'],
  ])('gets an error that names the seed and the turn: %#', (slip, fault) => {
    expect(() => run(onTurnTwo(slip))).toThrow(InputError);
    expect(() => run(onTurnTwo(slip))).toThrow(`${fault} on turn 2 of the game with seed "own-1"`);
  });

  test('is told what it could have chosen', () => {
    const bot = ({ phase }) => (phase === 'idle' ? 'roll' : 'boost');
    expect(() => simulate('monster-run', { bot, seed: 'a', board: 'S111111F' })).toThrow(
      'The bot chose "boost", which is unavailable on turn 1 of the game with seed "a-1". It must return "fight" or "run" there.',
    );
  });
});
