import type { Examination, PackFinding } from '../../content/examiner.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { rulesNamed } from '../../engine/variant.js';
import { counted, grouped } from '../../engine/words.js';
import { TURN_LIMIT } from '../match.js';
import { retryUntilWon } from './retries.js';
import { Sample } from './sample.js';

const MOST_GAMES = 100;

/**
 * The work that `best` is given for its games, and for its search for a win, in turns. No limit is in time,
 * so that every machine gives the same verdict. A turn of the deep rules takes much more thought.
 */
const TURNS = { classic: { games: 40_000, search: 16_000 }, deep: { games: 5000, search: 5000 } };

const NO_WIN_FOUND: PackFinding = {
  code: 'no-win-found',
  message:
    "No win was found, even by trying again after every loss. That doesn't show that there is none. " +
    'To settle it, win a game with --record win.jsonl, and check again with --win win.jsonl.',
};

export interface PlaytestPlan {
  readonly packed: Ruleset;
  readonly builtIn: Ruleset;
  /** What the game can work out about the pack by itself. */
  examine(hasBeenWon: boolean): Examination;
  /** For each bot. Without it, they play as many as the usual work allows. */
  readonly games?: number | undefined;
  /** Says how the pack is known to have been won, if it is. */
  readonly knownWin?: string | undefined;
  onProgress(doing: string): void;
}

/** How one bot did, with the pack or without it. */
export interface BotResult {
  readonly bot: string;
  readonly content: 'pack' | 'built-in';
  readonly games: number;
  readonly won: number;
  readonly unfinished: number;
  readonly meanScore: number;
}

export interface PlaytestReport {
  readonly problems: readonly PackFinding[];
  readonly warnings: readonly PackFinding[];
  readonly notes: readonly string[];
  readonly bots: readonly BotResult[];
}

/** Finds out what a pack does to a game. */
export class Playtest {
  private readonly turns: typeof TURNS.classic;
  private readonly best: Sample;
  private readonly bestWithoutPack: Sample;
  private readonly samples: readonly Sample[];

  constructor(private readonly plan: PlaytestPlan) {
    const { packed, builtIn } = plan;
    const sampleOf = (ruleset: Ruleset, bot: string) => new Sample(ruleset, ruleset.advisor.botNamed(bot));
    this.turns = TURNS[rulesNamed(packed.options.rules)];
    this.best = sampleOf(packed, 'best');
    this.bestWithoutPack = sampleOf(builtIn, 'best');
    this.samples = [this.best, this.bestWithoutPack, sampleOf(packed, 'random'), sampleOf(builtIn, 'random')];
  }

  run(): PlaytestReport {
    const { plan } = this;
    this.playGames();
    const winner = this.samples.find(({ ruleset, won }) => ruleset === plan.packed && won > 0);
    const played = plan.knownWin ?? (winner && `${winner.bot.name} wins the seed ${winner.firstWin}`);
    plan.onProgress('Searching the rules for what can be proved');
    const found = plan.examine(played !== undefined);
    const obstacle = played ? undefined : found.obstacle;
    const isFound = !played && !obstacle && (found.isWinnable || this.searchForWin());
    const evidence = isFound ? 'no bot has won a game, but a search found a way with lucky dice' : played;
    return {
      problems: obstacle
        ? [{ ...obstacle, code: 'unwinnable', message: `It can't be won: ${obstacle.message}.` }]
        : [],
      warnings: [
        ...(found.warnings ?? []),
        ...(obstacle ? [] : evidence ? this.unfinished() : [NO_WIN_FOUND]),
      ],
      notes: [...(evidence ? [`It can be won: ${evidence}.`] : []), ...(found.notes ?? [])],
      bots: this.samples.map(({ ruleset, bot, games, won, unfinished, totalScore }) => ({
        bot: bot.name,
        content: ruleset === plan.packed ? 'pack' : 'built-in',
        games,
        won,
        unfinished,
        meanScore: totalScore / games,
      })),
    };
  }

  /** All play the same seeds. */
  private playGames(): void {
    const { best, bestWithoutPack, plan } = this;
    const hasWorkLeft = () =>
      plan.games !== undefined || best.turns + bestWithoutPack.turns < this.turns.games;
    while (best.games < (plan.games ?? MOST_GAMES) && hasWorkLeft()) {
      plan.onProgress(`The bots are playing game ${best.games + 1}${plan.games ? ` of ${plan.games}` : ''}`);
      for (const sample of this.samples) sample.playOne();
    }
  }

  private searchForWin(): boolean {
    const { best, plan } = this;
    const turns = this.turns.search;
    return retryUntilWon(plan.packed, best.bot, turns, (played) =>
      plan.onProgress(`Looking for a win: ${grouped(played)} of ${grouped(turns)} turns`),
    );
  }

  private unfinished(): PackFinding[] {
    const { games, unfinished } = this.best;
    if (unfinished === 0) return [];
    const message =
      `In ${unfinished} of ${counted(games, 'game')}, the best bot was still playing after ${grouped(TURN_LIMIT)} turns. ` +
      'Either it gets stuck, or points can be gathered for ever.';
    return [{ code: 'unfinished', message }];
  }
}
