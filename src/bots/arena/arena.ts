import type { Ruleset } from '../../engine/ruleset.js';
import { shownOptions } from '../../engine/variant.js';
import { canonical } from '../../engine/words.js';
import { DEFAULT_BOT } from '../contestant.js';
import { faultMessage } from '../fault.js';
import type { Plan, Round, Scorekeeper } from '../jobs/job.js';
import type { PlayedGame } from '../match.js';
import { wilsonInterval } from '../statistics.js';
import { Competitor, type NumberedGame } from './competitor.js';
import { Pairing } from './pairing.js';
import type { ArenaReport, BotReport, ForfeitReport, PairReport } from './report.js';
import { allowingForAll } from './significance.js';

/** The chance, at most, that any difference at all is wrongly called real. */
const RISK = 0.05;

/** Hears of each game as it counts, in order. */
export interface Ledger {
  add(bot: string, number: number, game: PlayedGame): void;
}

/** The command that shows a bot's game again. */
export type Rerun = (bot: string, seed: string) => string;

/** Ranks bots by their results on the same seeds. */
export class Arena implements Scorekeeper {
  readonly competitors: readonly Competitor[];
  private readonly pairings: readonly Pairing[];
  private readonly ranksByCost: boolean;
  private games = 0;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly plan: Pick<Plan, 'bots' | 'seed'>,
    private readonly ledger?: Ledger,
  ) {
    this.competitors = plan.bots.map((name) => new Competitor(name));
    this.pairings = plan.bots.flatMap((_, b) => Array.from({ length: b }, (_, a) => new Pairing(a, b)));
    this.ranksByCost = ruleset.advisor.yardstick() !== undefined;
  }

  record(round: Round, retire: (bot: number) => void): void {
    const number = ++this.games;
    const counted: PlayedGame[] = [];
    for (const [index, competitor] of this.competitors.entries()) {
      const played = round[index];
      if (!played) throw new RangeError(`Game ${number} has no result for ${competitor.name}.`);
      const game = competitor.add(played, number);
      counted.push(game);
      this.ledger?.add(competitor.name, number, game);
      if (competitor.retiredAfter === number) retire(index);
    }
    for (const pairing of this.pairings) pairing.add(counted);
  }

  report(rerun: Rerun): ArenaReport {
    const { ruleset, games, ranksByCost } = this;
    const ranked = this.competitors.toSorted((a, b) => this.merit(b) - this.merit(a) || betweenEquals(a, b));
    const rankOf = (competitor: Competitor) =>
      1 + ranked.findIndex((other) => this.merit(other) === this.merit(competitor));
    return {
      format: 1,
      mode: ruleset.id,
      seed: this.plan.seed,
      options: shownOptions(ruleset.options),
      games,
      rankedBy: ranksByCost ? 'meanDecisionCost' : 'meanScore',
      bots: ranked.map((competitor) => this.botReport(competitor, rankOf(competitor), rerun)),
      pairs: this.pairReports(ranked),
    };
  }

  private merit({ cost, score }: Competitor): number {
    return this.ranksByCost ? -cost.mean : score.mean;
  }

  private botReport(competitor: Competitor, rank: number, rerun: Rerun): BotReport {
    const { name, results, score, cost, moves, retiredAfter, forfeits } = competitor;
    return {
      rank,
      bot: name,
      ...results,
      winRate: this.games === 0 ? 0 : results.won / this.games,
      winRateInterval: wilsonInterval(results.won, this.games),
      meanScore: score.mean,
      meanScoreInterval: score.interval,
      ...(this.ranksByCost && { meanDecisionCost: cost.mean, meanDecisionCostInterval: cost.interval }),
      moves,
      retiredAfter: retiredAfter ?? null,
      forfeits: forfeits.flatMap((game) => forfeitReport(game, rerun(name, game.seed)) ?? []),
    };
  }

  private pairReports(ranked: readonly Competitor[]): PairReport[] {
    const { competitors, pairings, ranksByCost } = this;
    const places = competitors.map((competitor) => ranked.indexOf(competitor));
    const chances = allowingForAll(pairings.map(({ cost, score }) => (ranksByCost ? cost : score).p));
    const pairs = pairings.map((pairing, index) => {
      const { above, below, score, cost } = pairing.inOrderOf(places);
      const p = chances[index] ?? 1;
      const report: PairReport = {
        a: ranked[above]?.name ?? '',
        b: ranked[below]?.name ?? '',
        meanDifference: score.mean,
        interval: score.interval,
        ...(ranksByCost && { meanCostDifference: cost.mean, costInterval: cost.interval }),
        p,
        real: p < RISK,
      };
      return { above, below, report };
    });
    return pairs.sort((a, b) => a.above - b.above || a.below - b.below).map(({ report }) => report);
  }
}

/** A bot that has matched `best` so far has not beaten it, whatever the dice gave it. */
function betweenEquals(a: Competitor, b: Competitor): number {
  const isBest = ({ name }: Competitor) => Number(canonical(name) === DEFAULT_BOT);
  return isBest(b) - isBest(a) || a.results.forfeited - b.results.forfeited;
}

function forfeitReport(game: NumberedGame, command: string): ForfeitReport | undefined {
  const { number, seed, turns: turn, fault } = game;
  if (!fault) return undefined;
  const { kind, place = null } = fault;
  return { game: number, seed, turn, kind, message: faultMessage(fault, game), place, command };
}
