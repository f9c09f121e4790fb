import fc from 'fast-check';
import { Arena } from '../../src/bots/arena/arena.js';
import { CsvLedger, summaryCsv } from '../../src/bots/arena/csv.js';
import { Evidence } from '../../src/bots/arena/evidence.js';
import { limitsFor } from '../../src/bots/arena/limits.js';
import { arenaLines } from '../../src/bots/arena/text.js';
import { builtInBot } from '../../src/bots/contestant.js';
import { planFor, withoutSeed } from '../../src/bots/jobs/planning.js';
import { Run } from '../../src/bots/jobs/run.js';
import { forfeited, Match } from '../../src/bots/match.js';
import { simulateAtOnce } from '../../src/bots/simulation.js';
import { findGame } from '../../src/storage/find-game.js';
import { fuzzing } from '../support/fuzz.js';
import { equalBots, falseClaims } from './equal-bots.js';

const rulesetOf = async (mode, rules = 'classic') => (await findGame(mode, rules)).configure();
const rerun = (bot, seed) => `again ${bot} ${seed}`;
const dungeon = await rulesetOf('dungeon');

async function ranked(ruleset, bots, seed, games) {
  const plan = planFor(ruleset, { bots, seed, weighsDecisions: true }, { games: `${games}` });
  const arena = new Arena(ruleset, plan, limitsFor(ruleset));
  await new Run(ruleset, plan, '').play(arena);
  return arena.report(rerun);
}

const CRASH = { kind: 'crash', deed: 'threw an error', detail: 'Oops', place: 'bot.js:3' };
const scored = (score, seed = 's') =>
  score === 'x'
    ? forfeited({ seed, turns: 2, score: 1, usesBuiltIn: false }, CRASH)
    : { seed, status: 'won', score, turns: 9, choices: [`${score}`], usesBuiltIn: false };

const BUILT_IN = { limits: { score: 60, cost: 0 } };
const USERS_GAME = {};

/** The report on made-up scores, by bot, where 'x' is a forfeit. */
function reportOn(scores, { limits, retire = () => {} } = BUILT_IN) {
  const bots = Object.keys(scores);
  const arena = new Arena(dungeon, { bots, seed: 's' }, limits);
  for (const game of scores[bots[0]].keys())
    arena.record(
      bots.map((bot) => scored(scores[bot][game], `s-${game + 1}`)),
      retire,
    );
  return arena.report(rerun);
}

const times = (count, score) => Array(count).fill(score);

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

  test('best is really better than random within 100 games', async () => {
    const { pairs } = await ranked(await rulesetOf('monster-run', rules), ['random', 'best'], 'real', 100);
    expect(pairs).toMatchObject([{ a: 'best', real: true }]);
  });

  test('no way of playing costs more than a forfeit', async () => {
    const ruleset = await rulesetOf('monster-run', rules);
    const options = { yardstick: ruleset.advisor.yardstick() };
    const timid = { choose: ({ choices }) => (choices.find(({ id }) => id === 'run') ?? choices[0]).id };
    const games = [...'abcdefgh'].map((seed) => new Match(ruleset.start({ seed }), timid, options).play());
    expect(Math.max(...games.map(({ cost, expected }) => cost / expected))).toBe(1);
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
  test('the p-value is never below that of the bets themselves, so their guarantee holds', () => {
    const property = fc.property(fc.array(fc.integer({ min: -10, max: 10 })), (differences) => {
      const evidence = new Evidence();
      for (const difference of differences) evidence.add(difference);
      for (const sign of [1, -1]) {
        const money = [0.9, 0.6, 0.3, 0.1, 0.02].map((stake) =>
          differences.reduce((product, each) => product * (1 + (stake * sign * each) / 10), 1),
        );
        const exact = Math.min(1, 5 / money.reduce((sum, each) => sum + each));
        expect(evidence.pValue(sign, 10)).toBeGreaterThanOrEqual(exact * (1 - 1e-9));
      }
    });
    fc.assert(property, fuzzing(200));
  });

  test('a few games that differ alike prove nothing', () => {
    const isReal = (games) => reportOn({ a: times(games, 60), b: times(games, 0) }).pairs[0].real;
    expect([5, 15].map(isReal)).toEqual([false, true]);
  });

  test('a small, steady edge is real only once a rare large loss would have shown', () => {
    const isReal = (games) => reportOn({ a: times(games, 51), b: times(games, 50) }).pairs[0].real;
    expect([100, 500].map(isReal)).toEqual([false, true]);
  });

  test('pairing finds an edge that the luck of the deal would hide', () => {
    const luck = Array.from({ length: 150 }, (_, game) => (game % 2) * 50);
    const { bots, pairs } = reportOn({ weak: luck, strong: luck.map((score) => score + 3) });
    expect(bots[0].meanScoreInterval[0]).toBeLessThan(bots[1].meanScore);
    expect(pairs).toMatchObject([
      { a: 'strong', b: 'weak', meanDifference: 3, interval: [3, 3], real: true },
    ]);
  });

  test('a score above the limit is no more evidence than the limit', () => {
    const pWith = (score) => reportOn({ a: times(12, score), b: times(12, 0) }).pairs[0].p;
    expect(pWith(6000)).toBe(pWith(60));
  });

  test('more pairs need more evidence', () => {
    const two = { a: times(12, 60), b: times(12, 0) };
    expect(reportOn({ ...two, c: times(12, 0) }).pairs[0].p).toBeCloseTo(3 * reportOn(two).pairs[0].p, 12);
  });

  test('among equal bots, a false claim comes in at most one run in twenty', async () => {
    const counts = (await equalBots(200)).map((each) => falseClaims(each, 20));
    expect(Math.max(...counts.map(({ arena }) => arena))).toBeLessThanOrEqual(1);
    // These are hard cases, which fool the usual test.
    expect(counts.filter(({ student }) => student > 2).length).toBeGreaterThan(3);
  });

  test("in a user's game the claim is of forfeits, or of more games, and says so", () => {
    const report = reportOn(
      { good: times(99, -5), bad: times(99, -9), shaky: times(33, ['x', 'x', -1]).flat() },
      USERS_GAME,
    );
    expect(report).toMatchObject({ forfeitsFirst: true, limit: null, pairs: times(3, { real: true }) });
    expect(arenaLines('Golf', report).join(' ')).toMatch(/fewest forfeits.*range of scores isn't known/);
    const rareWins = reportOn({ a: times(500, [9, 0, 0]).flat(), b: times(1500, 1) }, USERS_GAME);
    expect(rareWins.pairs).toMatchObject([{ a: 'a', real: false }]);
  });
});

describe('forfeiting', () => {
  test.each([
    ['a built-in game', 0, BUILT_IN],
    ["a user's game", -9, USERS_GAME],
  ])('never improves a rank in %s', (_, min, game) => {
    const scores = fc.array(fc.oneof(fc.integer({ min, max: 9 }), fc.constant('x')), {
      minLength: 8,
      maxLength: 8,
    });
    const property = fc.property(scores, scores, scores, fc.nat(7), (a, b, c, index) => {
      const rankWith = (own) => reportOn({ a: own, b, c }, game).bots.find(({ bot }) => bot === 'a').rank;
      expect(rankWith(a.with(index, 'x'))).toBeGreaterThanOrEqual(rankWith(a));
    });
    fc.assert(property, fuzzing(200));
  });

  test('ranks below scoring nothing, and scores no more than the lowest of its round', () => {
    expect(reportOn({ broken: ['x'], poor: [0] }).bots.map(({ bot, rank }) => [bot, rank])).toEqual([
      ['poor', 1],
      ['broken', 2],
    ]);
    expect(reportOn({ broken: ['x'], poor: [-9], good: [-4] }, USERS_GAME).bots.at(-1)).toMatchObject({
      bot: 'broken',
      rank: 3,
      meanScore: -9,
    });
  });

  test('games after a retirement are no evidence', () => {
    const pairAfter = (games) => reportOn({ a: times(games, 60), b: times(games, 'x') }).pairs[0];
    expect(pairAfter(1000)).toEqual({ ...pairAfter(5), real: false });
  });
});

test('bots that made the same choices are marked, unless they made none', () => {
  const report = reportOn({ ada: [1, 2], bo: [1, 2], cy: [2, 1] });
  expect(report.bots.map(({ sameAs }) => sameAs)).toEqual([['bo'], ['ada'], []]);
  expect(arenaLines('Dungeon', report).join('\n')).toMatch(
    /ada = .*\n= ada and bo made the same choices in every game\./s,
  );
  const arena = new Arena(dungeon, { bots: ['a', 'b'], seed: 's' }, BUILT_IN.limits);
  arena.record(times(2, { ...scored('x'), turns: 0 }), () => {});
  expect(arena.report(rerun).bots.map(({ sameAs }) => sameAs)).toEqual([[], []]);
});

test('five forfeits running retire a bot, whose later games count as forfeited even if a job played them', () => {
  const retired = [];
  const { bots } = reportOn(
    { shaky: [...'xxxx', 6, ...'xxxx', 6, 6, 6], broken: [6, 6, ...'xxxxx', 6, 6, 6, 6, 6] },
    { ...BUILT_IN, retire: (bot) => retired.push(bot) },
  );
  expect(retired).toEqual([1]);
  expect(bots).toMatchObject([
    { bot: 'shaky', won: 4, forfeited: 8, meanScore: 2, retiredAfter: null },
    { bot: 'broken', won: 2, forfeited: 10, meanScore: 1, retiredAfter: 7 },
  ]);
  expect(bots[1].forfeits.map(({ game }) => game)).toEqual([3, 4, 5, 6, 7]);
});

describe('the text', () => {
  const games = (score) => Array.from({ length: 24 }, (_, game) => score(game));
  const textOf = (scores) => arenaLines('Dungeon', reportOn(scores)).join('\n');

  test('tells the forfeits, ranks the bots, names the doubtful pairs, and ends with the seed', () => {
    expect(
      textOf({
        ada: games((game) => 50 + (game % 2)),
        bo: games(() => 'x'),
        cy: games((game) => 51 - (game % 3)),
        di: games(() => 1),
      }),
    ).toBe(`bo forfeited 24 games. It was retired at game 5, after 5 in a row:
- The bot threw an error on turn 2 of the game with seed "s-1": Oops (bot.js:3)
  To see it: again bo s-1

Dungeon: 24 games each by 4 bots

#  Bot      Mean score     Won  Forfeits
1  ada  50.50 +/- 0.22  100.0%         0
2  cy   50.00 +/- 0.35  100.0%         0
3  di    1.00 +/- 0.00  100.0%         0
4  bo    0.00             0.0%        24

Ranked by mean score. +/- is a rough 95% interval.

Every difference in rank is real (compared game by game, allowing for 6 pairs
and for rare results of up to 60 points), except that these are too close to
call:
- ada against cy
- bo, which played only 5 games, against 3 other bots

Seed: s`);
  });

  test('gives a run of doubtful rivals by their ranks', () => {
    const near = (slips) => games((game) => (game < slips ? 49 : 50));
    const text = textOf({ ada: near(0), bo: near(1), cy: near(2), di: near(3), ed: games(() => 1) });
    expect(text).toContain('- ada against ranks 2 to 4\n- bo against cy or di\n- cy against di\n');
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
    const ledger = new CsvLedger();
    for (const [index, [bot, game]] of rows.entries()) ledger.add(bot, index + 1, game);
    return Buffer.concat([...ledger.pieces()]).toString();
  }

  test('of the summary has a row for each bot, with names as text', () => {
    expect(
      summaryCsv(reportOn({ '=zoë.js': [1, 1, 2], bo: [1, 1, 2], cy: [0, 'x', 1] })).split('\n'),
    ).toEqual([
      '\ufeffbot,rank,games,won,lost,unfinished,forfeited,mean_score,mean_decision_cost,retired_after,uses_built_in,same_as',
      "'=zoë.js,1,3,3,0,0,0,1.333333,,,false,bo",
      "bo,1,3,3,0,0,0,1.333333,,,false,'=zoë.js",
      'cy,3,3,2,0,0,1,0.333333,,,false,',
      '',
    ]);
  });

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
  [Array(501).fill('best'), {}, 'at most 500 bots'],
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
