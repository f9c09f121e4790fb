import { createHash } from 'node:crypto';
import { RETIREMENT } from '../fault.js';
import { forfeited, type PlayedGame } from '../match.js';
import { RunningMean } from '../statistics.js';

export const FORFEITS_TO_RETIRE = 5;
const FORFEITS_KEPT = 100;

export interface NumberedGame extends PlayedGame {
  readonly number: number;
}

/** One bot's record in the arena, in constant memory. */
export class Competitor {
  readonly results = { won: 0, lost: 0, unfinished: 0, forfeited: 0 };
  /** Over all the games, with those after its retirement as forfeits. Otherwise, retiring could pay. */
  readonly totals = { score: 0, cost: 0 };
  /** Over the games that it played, which are all the evidence that there is. */
  readonly played = { score: new RunningMean(), cost: new RunningMean() };
  readonly forfeits: NumberedGame[] = [];
  moves = 0;
  usesBuiltIn = false;
  /** By score, among the games that it didn't forfeit. */
  best: NumberedGame | undefined;
  worst: NumberedGame | undefined;
  retiredAfter: number | undefined;
  private forfeitsRunning = 0;
  private readonly choices = createHash('sha256');

  constructor(readonly name: string) {}

  /** Equal for bots that made the same choices in every game. */
  get fingerprint(): string {
    return this.choices.copy().digest('hex');
  }

  /** A job may have played on before it heard of a retirement. */
  unlessRetired(game: PlayedGame): PlayedGame {
    return this.retiredAfter === undefined ? game : { ...forfeited(game, RETIREMENT), turns: 0, score: 0 };
  }

  add(game: PlayedGame, number: number): void {
    const { status, score, cost = 0 } = game;
    this.results[status]++;
    this.totals.score += score;
    this.totals.cost += cost;
    if (this.retiredAfter !== undefined) return;
    this.played.score.add(score);
    this.played.cost.add(cost);
    this.moves += game.turns;
    this.usesBuiltIn ||= game.usesBuiltIn;
    this.choices.update(JSON.stringify(game.choices ?? []));
    if (game.fault) this.addForfeit({ ...game, number });
    else this.addResult(game, number);
  }

  private addForfeit(game: NumberedGame): void {
    if (this.forfeits.length < FORFEITS_KEPT) this.forfeits.push(game);
    if (++this.forfeitsRunning === FORFEITS_TO_RETIRE) this.retiredAfter = game.number;
  }

  private addResult(game: PlayedGame, number: number): void {
    this.forfeitsRunning = 0;
    if (!this.best || game.score > this.best.score) this.best = { ...game, number };
    if (!this.worst || game.score < this.worst.score) this.worst = { ...game, number };
  }
}
