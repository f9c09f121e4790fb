import { Dice } from '../engine/dice.js';
import { InputError } from '../engine/errors.js';
import type { Status } from '../engine/frame.js';
import { Rng } from '../engine/rng.js';
import type { Ruleset } from '../engine/ruleset.js';
import { checkedName, checkedSeed, type Entrant, LONGEST_SEED } from '../engine/settings.js';
import { grouped } from '../engine/words.js';
import type { Contestant } from './contestant.js';
import { Histogram } from './histogram.js';
import { playOut, TURN_LIMIT } from './match.js';
import type { Extreme, Loss, Report } from './report.js';
import { RunningMean, wilsonInterval } from './statistics.js';

const MOST_GAMES = 10_000_000;

export const DEFAULT_GAMES = 1000;

export function checkedGames(games: unknown): number {
  if (typeof games === 'number' && Number.isInteger(games) && games >= 1 && games <= MOST_GAMES) return games;
  throw new InputError(`The number of games must be a whole number from 1 to ${grouped(MOST_GAMES)}.`);
}

/** All that the statistics need of one game. */
export interface PlayedGame {
  readonly seed: string;
  readonly status: Status;
  readonly turns: number;
  readonly score: number;
  readonly cause: string | undefined;
}

/** Many games by one bot, and their statistics, in constant memory. The caller sets the pace. */
export class Simulation {
  private readonly seed: string;
  private readonly name: string;
  private readonly seedPrefix: string;
  private readonly ended: Record<Status, number> = { won: 0, lost: 0, playing: 0 };
  private readonly losses = new Map<string, Loss>();
  private readonly meanScore = new RunningMean();
  private readonly scoreHistogram = new Histogram();
  private readonly turnHistogram = new Histogram();
  private moves = 0;
  private lowest: Extreme | null = null;
  private highest: Extreme | null = null;

  constructor(
    private readonly ruleset: Ruleset,
    readonly bot: Contestant,
    entrant: Entrant,
  ) {
    this.seed = checkedSeed(entrant.seed);
    this.name = checkedName(entrant.name);
    this.seedPrefix = seedPrefix(this.seed);
  }

  get games(): number {
    return this.ended.won + this.ended.lost + this.ended.playing;
  }

  /** Plays the game with this number, counted from 1. It changes nothing here until it is recorded. */
  play(number: number): PlayedGame {
    const seed = `${this.seedPrefix}-${number}`;
    const { status, turn, view, outcome } = playOut(this.ruleset.start({ seed, name: this.name }), this.bot);
    return { seed, status, turns: turn, score: view.score, cause: outcome?.cause };
  }

  record({ seed, status, turns, score, cause }: PlayedGame): void {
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
    const { games, moves, lowest, highest } = this;
    const { won, lost, playing: unfinished } = this.ended;
    return {
      format: 1,
      mode: this.ruleset.id,
      bot: this.bot.name,
      seed: this.seed,
      options: { ...this.ruleset.options },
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

/** The run's seed, or a number made from it if `--seed` would have no room for a game's number too. */
function seedPrefix(seed: string): string {
  const longest = `${seed}-${MOST_GAMES}`;
  if ([...longest].length <= LONGEST_SEED) return seed;
  return `${Rng.fromSeed(seed, 'games').roll(new Dice(0, 2 ** 32))}`;
}
