import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Arena } from '../../src/bots/arena/arena.js';
import { CsvLedger } from '../../src/bots/arena/csv.js';
import { allowingForAll, beyond, PairedDifference } from '../../src/bots/arena/significance.js';
import { arenaLines } from '../../src/bots/arena/text.js';
import { builtInBot } from '../../src/bots/contestant.js';
import { planFor, withoutSeed } from '../../src/bots/jobs/planning.js';
import { Run } from '../../src/bots/jobs/run.js';
import { forfeited, Match } from '../../src/bots/match.js';
import { simulateAtOnce } from '../../src/bots/simulation.js';
import { Rng } from '../../src/engine/rng.js';
import { findGame } from '../../src/storage/find-game.js';
import { tempFolder } from '../support/command.js';

const rulesetOf = async (mode, rules = 'classic') => (await findGame(mode, rules)).configure();
const rerun = (bot, seed) => `again ${bot} ${seed}`;
const dungeon = await rulesetOf('dungeon');

async function ranked(ruleset, bots, seed, games) {
  const plan = planFor(ruleset, { bots, seed, weighsDecisions: true }, { games: `${games}` });
  const arena = new Arena(ruleset, plan);
  await new Run(ruleset, plan, '').play(arena);
  return arena.report(rerun);
}

const CRASH = { kind: 'crash', deed: 'threw an error', detail: 'Oops', place: 'bot.js:3' };
const scored = (score, seed = 's') =>
  score === 'x' ? forfeited({ seed, turns: 2 }, CRASH) : { seed, status: 'won', score, turns: 9 };

/** The report on made-up scores, by bot, where 'x' is a forfeit. */
function reportOn(scores, retire = () => {}) {
  const bots = Object.keys(scores);
  const arena = new Arena(dungeon, { bots, seed: 's' });
  for (const game of scores[bots[0]].keys())
    arena.record(
      bots.map((bot) => scored(scores[bot][game], `s-${game + 1}`)),
      retire,
    );
  return arena.report(rerun);
}

describe.each(['classic', 'deep'])('in %s Monster Run', (rules) => {
  test('best comes first on any 20 games, even those in which another scores more', async () => {
    const ruleset = await rulesetOf('monster-run', rules);
    const seeds = rules === 'classic' ? [...'abcdefghijklmnop'] : ['a'];
    const reports = [];
    for (const seed of seeds) reports.push(await ranked(ruleset, ['random', 'greedy', 'best'], seed, 20));
    for (const { bots, rankedBy } of reports) {
      expect([rankedBy, bots[0].bot, bots[0].meanDecisionCost]).toEqual(['meanDecisionCost', 'best', 0]);
      expect(bots[2].meanDecisionCost).toBeGreaterThan(0);
    }
    if (rules === 'classic') expect(reports.some(({ pairs }) => pairs[0].meanDifference < 0)).toBe(true);
  });

  test("a game costs what its review says, and a forfeit all of the review's expected score", async () => {
    const ruleset = await rulesetOf('monster-run', rules);
    const options = { yardstick: ruleset.advisor.yardstick(), keepsChoices: true };
    const play = (bot) => new Match(ruleset.start({ seed: 'cost' }), bot, options).play();
    const { cost, choices } = play(builtInBot(ruleset, 'random'));
    const game = ruleset.start({ seed: 'cost' });
    const steps = choices.map((choice) => {
      const before = game.frame();
      game.play(choice);
      return { before, choice, after: game.frame() };
    });
    const { decisionCost, luck } = ruleset.advisor.review(steps);
    expect(cost).toBeGreaterThan(0);
    expect(cost).toBeCloseTo(decisionCost, 9);
    expect(play({ choose: ({ turn }) => (turn < 3 ? choices[turn] : 'fly') })).toMatchObject({
      status: 'forfeited',
      score: 0,
      turns: 3,
      cost: expect.closeTo(game.frame().view.score - luck + decisionCost, 9),
    });
  });
});

test("elsewhere bots rank by mean score, on simulate's games", async () => {
  const { bots, pairs, rankedBy } = await ranked(dungeon, ['random', 'best'], '7', 3);
  expect([rankedBy, ...bots.map(({ bot }) => bot)]).toEqual(['meanScore', 'best', 'random']);
  for (const { bot, ...figures } of bots) {
    const alone = simulateAtOnce(dungeon, builtInBot(dungeon, bot), { seed: '7' }, 3);
    const { won, lost, unfinished, meanScore, moves } = alone;
    expect(figures).toMatchObject({ won, lost, unfinished, meanScore, moves, forfeited: 0 });
    expect(figures).not.toHaveProperty('meanDecisionCost');
  }
  expect(pairs).toMatchObject([
    { a: 'best', b: 'random', meanDifference: bots[0].meanScore - bots[1].meanScore },
  ]);
});

describe('differences', () => {
  test("Student's tails match the tables", () => {
    const tables = [
      [12.706, 1, 0.05],
      [4.303, 2, 0.05],
      [5.841, 3, 0.01],
      [2.086, 20, 0.05],
      [3.883, 19, 0.001],
      [1.962, 1000, 0.05],
      [0, 7, 1],
      [Infinity, 7, 0],
    ];
    for (const [t, freedom, chance] of tables) expect(beyond(t, freedom)).toBeCloseTo(chance, 3);
  });

  test("Holm's correction steps down, and never reorders", () => {
    expect(allowingForAll([0.04, 0.01, 0.03, 0.9])).toEqual(
      [0.09, 0.04, 0.09, 0.9].map((p) => expect.closeTo(p)),
    );
  });

  test('a few games that differ alike prove nothing', () => {
    const difference = new PairedDifference();
    const chances = Array.from({ length: 6 }, () => difference.add(1) ?? difference.p);
    expect(chances).toEqual([1, 0.5, 0.25, 0.125, 0.0625, 0.03125]);
  });

  test('pairing finds a small edge that the luck of the deal would hide', () => {
    const luck = [100, 900, 400, 20, 700, 300, 850, 60, 500, 240];
    const { bots, pairs } = reportOn({
      weak: luck,
      strong: luck.map((score, game) => score + 1 + 2 * (game % 2)),
    });
    expect(bots[0].meanScoreInterval[0]).toBeLessThan(bots[1].meanScore);
    const interval = [2 - 2.262 / 3, 2 + 2.262 / 3].map((end) => expect.closeTo(end, 6));
    expect(pairs).toMatchObject([{ a: 'strong', b: 'weak', meanDifference: 2, interval, real: true }]);
  });

  test('among eight equal bots, a false claim comes in at most one run in twenty', () => {
    const rng = Rng.fromSeed('equals', 'test');
    const scores = () => Array.from({ length: 30 }, () => rng.fraction() * 100);
    const runs = Array.from(
      { length: 100 },
      () => reportOn(Object.fromEntries([...'abcdefgh'].map((bot) => [bot, scores()]))).pairs,
    );
    const runsWith = (claim) => runs.filter((pairs) => pairs.some(claim)).length;
    expect(runsWith(({ real }) => real)).toBeLessThanOrEqual(5);
    expect(runsWith(({ interval }) => interval[0] > 0)).toBeGreaterThan(30);
  });
});

test('five forfeits running retire a bot, whose later games count as forfeited even if a job played them', () => {
  const retired = [];
  const { bots } = reportOn(
    { shaky: [...'xxxx', 6, ...'xxxx', 6, 6, 6], broken: [6, 6, ...'xxxxx', 6, 6, 6, 6, 6] },
    (bot) => retired.push(bot),
  );
  expect(retired).toEqual([1]);
  expect(bots).toMatchObject([
    { bot: 'shaky', won: 4, forfeited: 8, meanScore: 2, retiredAfter: null },
    { bot: 'broken', won: 2, forfeited: 10, meanScore: 1, retiredAfter: 7 },
  ]);
  expect(bots[1].forfeits.map(({ game }) => game)).toEqual([3, 4, 5, 6, 7]);
});

describe('the text', () => {
  const games = (score) => Array.from({ length: 12 }, (_, game) => score(game));
  const textOf = (scores) => arenaLines('Dungeon', reportOn(scores)).join('\n');

  test('tells the forfeits, ranks the bots, names the doubtful pairs, and ends with the seed', () => {
    expect(
      textOf({
        ada: games((game) => 50 + (game % 2)),
        bo: games(() => 'x'),
        cy: games((game) => 51 - (game % 3)),
      }),
    ).toBe(`bo forfeited 12 games. It was retired at game 5, after 5 in a row:
- The bot threw an error on turn 2 of the game with seed "s-1": Oops (bot.js:3)
  To see it: again bo s-1

Dungeon: 12 games each by 3 bots

#  Bot      Mean score     Won  Forfeits
1  ada  50.50 +/- 0.33  100.0%         0
2  cy   50.00 +/- 0.54  100.0%         0
3  bo    0.00 +/- 0.00    0.0%        12

Ranked by mean score. +/- gives a 95% interval.

Every difference in rank is real (compared game by game, allowing for 3 pairs),
except that these are too close to call:
- ada against cy

Seed: s`);
  });

  test('puts long names last, whole, and claims nothing from one game', () => {
    const name = `${'handed-in/'.repeat(6)}ada.js`;
    const text = textOf({ [name]: [5], bo: [3] });
    expect(text).toContain(`100.0%         0  ${name}\n`);
    expect(text).toContain('No difference is sure to be real');
    expect(text).not.toMatch(/NaN|null|\+\/-/);
  });
});

describe('the CSV', () => {
  function csvOf(...rows) {
    const [ledger, path] = [new CsvLedger(), join(tempFolder(), 'marks.csv')];
    for (const [index, [bot, game]] of rows.entries()) ledger.add(bot, index + 1, game);
    ledger.saveAs(path);
    return readFileSync(path, 'utf8');
  }

  test('keeps names as text, and numbers as numbers', () => {
    const names = ['=1+1.js', '@a.js', '-a.js', 'exec:a "b", c', 'a;b\n.js'];
    expect(
      csvOf(...names.map((name) => [name, scored(-3)]), ['x.js', scored('x', '+7')]).split('\n'),
    ).toEqual([
      'bot,game,seed,status,score,turns,decision_cost,forfeit',
      "'=1+1.js,1,s,won,-3,9,,",
      "'@a.js,2,s,won,-3,9,,",
      "'-a.js,3,s,won,-3,9,,",
      '"exec:a ""b"", c",4,s,won,-3,9,,',
      '"a;b?.js",5,s,won,-3,9,,',
      "x.js,6,'+7,forfeited,0,2,,crash",
      '',
    ]);
  });

  test('says that it is UTF-8 if it needs to, however long it is', () => {
    const csv = csvOf(...Array.from({ length: 12_000 }, () => ['zoë.js', scored(1)]));
    expect(csv.startsWith('\ufeffbot,')).toBe(true);
    expect(csv.split('\n').slice(12_000)).toEqual(['zoë.js,12000,s,won,1,9,,', '']);
  });
});

test.each([
  [['bset'], {}, 'has no bot "bset"'],
  [['best', 'gone.js'], {}, 'There is no bot file'],
  [['exec: '], {}, 'exec: needs a command'],
  [Array(501).fill('best'), {}, 'room for 500 bots'],
  [['best'], { jobs: '0' }, 'The number of jobs must be a whole number from 1 to 256'],
  [['best'], { moveTime: '1s' }, 'The move time, in milliseconds, must be'],
])('a bad plan is refused: %#', (bots, flags, message) => {
  expect(() => planFor(dungeon, { bots, seed: '7' }, flags)).toThrow(message);
});

test("a bot's environment loses whatever tells the seed, and no more", () => {
  const environment = {
    PATH: '/1',
    DEBUG: '1',
    SEED: '1',
    npm_lifecycle_script: 'mq arena --seed 1',
    S: 'abc',
  };
  expect(Object.keys(withoutSeed(environment, '1'))).toEqual(['PATH', 'DEBUG', 'S']);
  expect(Object.keys(withoutSeed(environment, 'abc'))).toEqual(['PATH', 'DEBUG', 'SEED']);
});
