import { Dice } from '../engine/dice.js';
import { InputError } from '../engine/errors.js';
import { Rng } from '../engine/rng.js';
import type { Ruleset } from '../engine/ruleset.js';
import { checkedName, checkedSeed, type Entrant, LONGEST_SEED } from '../engine/settings.js';
import { shownOptions } from '../engine/variant.js';
import { grouped } from '../engine/words.js';
import type { Contestant } from './contestant.js';
import { Histogram } from './histogram.js';
import type { Round, Scorekeeper } from './jobs/job.js';
import { Match, type PlayedGame, refuseForfeit, TURN_LIMIT } from './match.js';
import type { Extreme, Loss, Report } from './report.js';
import { RunningMean, wilsonInterval } from './statistics.js';

const MOST_GAMES = 10_000_000;

export const DEFAULT_GAMES = 1000;

export function checkedCount(what: string, count: unknown, most: number): number {
  if (typeof count === 'number' && Number.isInteger(count) && count >= 1 && count <= most) return count;
  throw new InputError(`${what} must be a whole number from 1 to ${grouped(most)}.`);
}

export function checkedGames(games: unknown): number {
  return checkedCount('The number of games', games, MOST_GAMES);
}

/** Gives the seed of each game of a run, by its number from 1. */
export function gameSeeds(runSeed: string): (number: number) => string {
  const seed = checkedSeed(runSeed);
  // `--seed` must have room for any game's number too.
  const fits = [...`${seed}-${MOST_GAMES}`].length <= LONGEST_SEED;
  const prefix = fits ? seed : Rng.fromSeed(seed, 'games').roll(new Dice(0, 2 ** 32));
  return (number) => `${prefix}-${number}`;
}

/** Has a bot that answers at once play many games, here and now. Throws an InputError if it forfeits one. */
export function simulateAtOnce(ruleset: Ruleset, bot: Contestant, entrant: Entrant, games: number): Report {
  const simulation = new Simulation(ruleset, bot.name, entrant.seed);
  const seedOf = gameSeeds(entrant.seed);
  const name = checkedName(entrant.name);
  for (let number = 1; number <= games; number++)
    simulation.add(new Match(ruleset.start({ seed: seedOf(number), name }), bot).playAtOnce());
  return simulation.report();
}

/** The statistics of many games by one bot, in constant memory. */
export class Simulation implements Scorekeeper {
  private readonly seed: string;
  private readonly ended = { won: 0, lost: 0, unfinished: 0, forfeited: 0 };
  private readonly losses = new Map<string, Loss>();
  private readonly meanScore = new RunningMean();
  private readonly scoreHistogram = new Histogram();
  private readonly turnHistogram = new Histogram();
  private moves = 0;
  private lowest: Extreme | null = null;
  private highest: Extreme | null = null;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly bot: string,
    seed: string,
  ) {
    this.seed = checkedSeed(seed);
  }

  record(round: Round): void {
    for (const game of round) this.add(game);
  }

  /** Throws an InputError for a forfeit, which ends a simulation. */
  add(game: PlayedGame): void {
    refuseForfeit(game);
    const { seed, status, turns, score, cause } = game;
    this.ended[status]++;
    this.moves += turns;
    this.meanScore.add(score);
    this.scoreHistogram.add(score);
    this.turnHistogram.add(turns);
    if (!this.lowest || score < this.lowest.score) this.lowest = { score, seed };
    if (!this.highest || score > this.highest.score) this.highest = { score, seed };
    if (status === 'lost' && cause !== undefined) {
      const earlier = this.losses.get(cause);
      this.losses.set(cause, { cause, games: (earlier?.games ?? 0) + 1, seed: earlier?.seed ?? seed });
    }
  }

  report(): Report {
    const { moves, lowest, highest } = this;
    const { won, lost, unfinished } = this.ended;
    const games = won + lost + unfinished;
    return {
      format: 1,
      mode: this.ruleset.id,
      bot: this.bot,
      seed: this.seed,
      options: shownOptions(this.ruleset.options),
      turnLimit: TURN_LIMIT,
      games,
      won,
      lost,
      unfinished,
      moves,
      winRate: games === 0 ? 0 : won / games,
      winRateInterval: wilsonInterval(won, games),
      meanScore: this.meanScore.mean,
      meanScoreInterval: this.meanScore.interval,
      meanTurns: games === 0 ? 0 : moves / games,
      lowest,
      highest,
      losses: [...this.losses.values()].sort((a, b) => b.games - a.games),
      scoreHistogram: this.scoreHistogram.bins(),
      turnHistogram: this.turnHistogram.bins(),
    };
  }
}
