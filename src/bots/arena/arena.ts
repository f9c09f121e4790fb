import { required } from '../../engine/errors.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { shownOptions } from '../../engine/variant.js';
import { canonical } from '../../engine/words.js';
import { DEFAULT_BOT } from '../contestant.js';
import { faultMessage } from '../fault.js';
import type { Plan, Round, Scorekeeper } from '../jobs/job.js';
import type { PlayedGame } from '../match.js';
import { wilsonInterval } from '../statistics.js';
import { Competitor, type NumberedGame } from './competitor.js';
import type { Limits } from './limits.js';
import { Pairing } from './pairing.js';
import type { ArenaReport, BotReport, ForfeitReport, PairReport } from './report.js';

/** The chance, at most, that any difference at all is wrongly called real. */
const RISK = 0.05;

/** Either bot may come out ahead, and the games may decide which of two measures is tested. */
const CLAIMS_A_PAIR = 4;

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
  /** For as long as every game has had an exact cost. */
  private ranksByCost: boolean;
  private readonly scoresSeen = { lowest: 0, highest: 0 };
  private games = 0;

  /** Without `limits`, nothing is known of the game's scores: not even that 0 is the lowest. */
  constructor(
    private readonly ruleset: Ruleset,
    private readonly plan: Pick<Plan, 'bots' | 'seed'>,
    private readonly limits: Limits | undefined,
    private readonly ledger?: Ledger,
  ) {
    this.competitors = plan.bots.map((name) => new Competitor(name));
    this.pairings = plan.bots.flatMap((_, b) =>
      Array.from({ length: b }, (_, a) => new Pairing(a, b, limits)),
    );
    this.ranksByCost = ruleset.advisor.yardstick() !== undefined;
  }

  record(round: Round, retire: (bot: number) => void): void {
    const number = ++this.games;
    const counted = this.counted(round);
    for (const [index, competitor] of this.competitors.entries()) {
      const game = required(counted[index], 'game');
      competitor.add(game, number);
      this.ledger?.add(competitor.name, number, game);
      if (competitor.retiredAfter === number) retire(index);
      if (game.cost === undefined) this.ranksByCost = false;
      this.scoresSeen.lowest = Math.min(this.scoresSeen.lowest, game.score);
      this.scoresSeen.highest = Math.max(this.scoresSeen.highest, game.score);
    }
    for (const pairing of this.pairings) pairing.add(counted);
  }

  report(rerun: Rerun): ArenaReport {
    const { ruleset, games, ranksByCost, limits } = this;
    const ranked = this.competitors.toSorted((a, b) => this.compare(a, b) || isBest(b) - isBest(a));
    const rankOf = (competitor: Competitor) =>
      1 + ranked.findIndex((other) => this.compare(other, competitor) === 0);
    return {
      format: 1,
      mode: ruleset.id,
      seed: this.plan.seed,
      options: shownOptions(ruleset.options),
      games,
      rankedBy: ranksByCost ? 'meanDecisionCost' : 'meanScore',
      forfeitsFirst: !limits,
      limit: limits?.[ranksByCost ? 'cost' : 'score'] ?? null,
      bots: ranked.map((competitor) => this.botReport(competitor, rankOf(competitor), rerun)),
      pairs: this.pairReports(ranked),
    };
  }

  /** A forfeit scores 0, or the lowest score of its round if that is less. */
  private counted(round: Round): Round {
    const games = this.competitors.map((each, index) => each.unlessRetired(required(round[index], 'game')));
    const lowest = Math.min(0, ...games.map(({ score }) => score));
    return games.map((game) => (game.fault ? { ...game, score: lowest } : game));
  }

  /** Below 0 if `a` ranks higher. Where scores may have no floor, no score is low enough for a forfeit. */
  private compare(a: Competitor, b: Competitor): number {
    const byForfeits = a.results.forfeited - b.results.forfeited;
    const byResults = this.ranksByCost ? a.totals.cost - b.totals.cost : b.totals.score - a.totals.score;
    return this.limits ? byResults || byForfeits : byForfeits || byResults;
  }

  private botReport(competitor: Competitor, rank: number, rerun: Rerun): BotReport {
    const { name, results, totals, played, moves, retiredAfter, forfeits, usesBuiltIn } = competitor;
    const perGame = (total: number) => (this.games === 0 ? 0 : total / this.games);
    return {
      rank,
      bot: name,
      ...results,
      winRate: perGame(results.won),
      winRateInterval: wilsonInterval(results.won, retiredAfter ?? this.games),
      meanScore: perGame(totals.score),
      meanScoreInterval: played.score.interval,
      ...(this.ranksByCost && {
        meanDecisionCost: perGame(totals.cost),
        meanDecisionCostInterval: played.cost.interval,
      }),
      moves,
      retiredAfter: retiredAfter ?? null,
      usesBuiltIn,
      sameAs: this.twinsOf(competitor).map((twin) => twin.name),
      forfeits: forfeits.flatMap((game) => forfeitReport(game, rerun(name, game.seed)) ?? []),
    };
  }

  /** Bots that never made a choice have nothing in common. */
  private twinsOf(competitor: Competitor): Competitor[] {
    const { moves, fingerprint } = competitor;
    if (moves === 0) return [];
    return this.competitors.filter(
      (other) => other !== competitor && other.moves === moves && other.fingerprint === fingerprint,
    );
  }

  private pairReports(ranked: readonly Competitor[]): PairReport[] {
    const places = this.competitors.map((competitor) => ranked.indexOf(competitor));
    const pairs = this.pairings.map((pairing) => {
      const { above, below, sign, score, cost } = pairing.inOrderOf(places);
      const [a, b] = [required(ranked[above], 'bot'), required(ranked[below], 'bot')];
      // Bonferroni's correction: the risk is shared among all the claims that might have been made.
      const p = Math.min(1, this.pValue(pairing, sign, a, b) * CLAIMS_A_PAIR * this.pairings.length);
      const report: PairReport = {
        a: a.name,
        b: b.name,
        meanDifference: score.mean,
        interval: score.interval,
        ...(this.ranksByCost && { meanCostDifference: cost.mean, costInterval: cost.interval }),
        p,
        real: p < RISK,
      };
      return { above, below, report };
    });
    return pairs.sort((a, b) => a.above - b.above || a.below - b.below).map(({ report }) => report);
  }

  /** For the claim that `a` is better than `b` at whatever ranked it higher. */
  private pValue({ evidence }: Pairing, sign: 1 | -1, a: Competitor, b: Competitor): number {
    const { limits, scoresSeen } = this;
    const measure = this.ranksByCost ? 'cost' : 'score';
    if (limits) return evidence[measure].pValue(sign, limits[measure]);
    if (a.results.forfeited < b.results.forfeited) return evidence.forfeits.pValue(sign, 1);
    // With no bound, nothing can be proved of a mean. So the claim is of more games, and the mean must agree.
    const range = scoresSeen.highest - scoresSeen.lowest;
    return Math.max(evidence.games.pValue(sign, 1), evidence.score.pValue(sign, range));
  }
}

/** A bot that has matched `best` so far has not beaten it, whatever the dice gave it. */
function isBest({ name }: Competitor): number {
  return Number(canonical(name) === DEFAULT_BOT);
}

function forfeitReport(game: NumberedGame, command: string): ForfeitReport | undefined {
  const { number, seed, turns: turn, fault } = game;
  if (!fault) return undefined;
  const { kind, place = null } = fault;
  return { game: number, seed, turn, kind, message: faultMessage(fault, game), place, command };
}
