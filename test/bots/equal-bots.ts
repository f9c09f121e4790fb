// Arenas of bots that are equally good on average, so that any difference called real is a false claim.
// Each result is drawn from a pool of real games, which makes a thousand runs cheap.
import { Arena } from '../../src/bots/arena/arena.js';
import { limitsFor } from '../../src/bots/arena/limits.js';
import { builtInBot } from '../../src/bots/contestant.js';
import { forfeited, Match } from '../../src/bots/match.js';
import { isAvailable } from '../../src/engine/choices.js';
import { Rng } from '../../src/engine/rng.js';
import { findGame } from '../../src/storage/find-game.js';

const CRASH = { kind: 'crash', deed: 'threw an error' };

const meanOf = (pool, field) => pool.reduce((total, game) => total + game[field], 0) / pool.length;

/** A bot is a function that draws one game's result. */
const drawingFrom = (pool) => (rng) => rng.pick(pool);
const sometimes = (chance, rare, usual) => (rng) => (rng.happens(chance) ? rare : usual)(rng);
const throwing = (chance, bot) => sometimes(chance, (rng) => forfeited(bot(rng), CRASH), bot);
const scoring = (score) => () => ({ status: 'won', score, turns: 1 });

function poolOf(ruleset, bot, size) {
  const yardstick = ruleset.advisor.yardstick();
  return Array.from({ length: size }, (_, index) =>
    new Match(ruleset.start({ seed: `pool-${index}` }), bot, { yardstick }).playAtOnce(),
  );
}

/** Each case has a `name`, its `bots`, and how many `games` a run has. */
export async function equalBots(poolSize) {
  const [race, quest] = await Promise.all(
    ['monster-run', 'hero-quest'].map(async (mode) => {
      const ruleset = (await findGame(mode)).configure();
      return { ruleset, limits: limitsFor(ruleset) };
    }),
  );
  const usersGame = { ...quest, limits: undefined };
  const racing = (bot) => poolOf(race.ruleset, bot, poolSize);
  const best = builtInBot(race.ruleset, 'best');
  const slip = (frame, random) => {
    const choice = best.choose(frame);
    if (frame.phase !== 'treat' || random() >= 0.04) return choice;
    return choice === 'take' ? 'ignore' : 'take';
  };
  const [perfect, slips] = [racing(best), racing({ choose: slip })];
  const rarelyThrows = throwing(meanOf(slips, 'cost') / meanOf(perfect, 'expected'), drawingFrom(perfect));
  const firstChoice = racing({ choose: ({ choices }) => choices.find(isAvailable).id });
  const oftenThrows = throwing(0.25, drawingFrom(firstChoice));

  const [wins, wanders] = ['best', 'random'].map((name) =>
    poolOf(quest.ruleset, builtInBot(quest.ruleset, name), poolSize / 20),
  );
  const seldomWins = sometimes(0.01, drawingFrom(wins), drawingFrom(wanders));
  const steady = scoring(0.01 * meanOf(wins, 'score') + 0.99 * meanOf(wanders, 'score'));
  const golfer = throwing(0.05, (rng) => scoring(-rng.pick([4, 5, 5, 6, 9]))());

  return [
    ['two copies of a bot that throws in 1 game of 4', race, [oftenThrows, oftenThrows], 1000],
    ['rare forfeits against small slips', race, [rarelyThrows, drawingFrom(slips)], 100],
    ['rare forfeits against small slips', race, [rarelyThrows, drawingFrom(slips)], 1000],
    [
      '30 bots, half of each of those kinds',
      race,
      Array(15)
        .fill([rarelyThrows, drawingFrom(slips)])
        .flat(),
      100,
    ],
    ['8 copies of a plain bot', race, Array(8).fill(drawingFrom(firstChoice)), 100],
    ['a win in 1 game of 100 against a steady low score', quest, [seldomWins, steady], 100],
    [
      "4 copies of a bot that sometimes throws, in a user's game of golf",
      usersGame,
      Array(4).fill(golfer),
      100,
    ],
  ].map(([name, game, bots, games]) => ({ name, ...game, bots, games }));
}

/** In how many of these runs the arena calls any difference real, and in how many Student's intervals would. */
export function falseClaims({ name, ruleset, limits, bots, games }, runs) {
  const rng = Rng.fromSeed(name, 'test');
  const pairsOfRun = () => {
    const arena = new Arena(ruleset, { bots: bots.map((_, index) => `${index}`), seed: name }, limits);
    for (let game = 0; game < games; game++)
      arena.record(
        bots.map((bot) => bot(rng)),
        () => {},
      );
    return arena.report(() => '').pairs;
  };
  const claims = { arena: 0, student: 0 };
  for (let run = 0; run < runs; run++) {
    const pairs = pairsOfRun();
    if (pairs.some(({ real }) => real)) claims.arena++;
    if (pairs.map((pair) => pair.costInterval ?? pair.interval).some(([low, high]) => low > 0 || high < 0))
      claims.student++;
  }
  return claims;
}
