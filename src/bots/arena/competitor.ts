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
  readonly score = new RunningMean();
  readonly cost = new RunningMean();
  readonly forfeits: NumberedGame[] = [];
  moves = 0;
  /** By score, among the games that it didn't forfeit. */
  best: NumberedGame | undefined;
  worst: NumberedGame | undefined;
  retiredAfter: number | undefined;
  private forfeitsRunning = 0;

  constructor(readonly name: string) {}

  /** Gives the game as it counts. A job may have played on before it heard of a retirement. */
  add(played: PlayedGame, number: number): PlayedGame {
    const isRetired = this.retiredAfter !== undefined;
    const game = isRetired ? forfeited({ ...played, turns: 0 }, RETIREMENT) : played;
    this.results[game.status]++;
    this.score.add(game.score);
    this.cost.add(game.cost ?? 0);
    this.moves += game.turns;
    if (isRetired) return game;
    if (game.fault) this.addForfeit({ ...game, number });
    else this.addResult(game, number);
    return game;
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
