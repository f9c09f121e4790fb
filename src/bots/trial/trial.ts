import type { Examination, Progress, Remark } from '../../content/examiner.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { counted, grouped } from '../../engine/words.js';
import { TURN_LIMIT } from '../match.js';
import { retryUntilWon, type SearchResult } from './retries.js';
import { Sample } from './sample.js';

const GAMES = 100;

/** How much of the time may have gone by the end of each part. */
const SHARES = { firstWin: 0.25, examiner: 0.8, firstGame: 0.8, retries: 0.9, games: 1, gamesInVain: 0.4 };

const UNDECIDED: Remark = {
  code: 'unproved-win',
  message:
    'The time ran out before it was known whether the game can be won. Try simulate, which has no limit.',
};

/** How one bot did, with the pack or without it. */
export interface BotResult {
  readonly bot: string;
  readonly content: 'pack' | 'built-in';
  readonly games: number;
  readonly won: number;
  readonly unfinished: number;
  /** Null with no games. */
  readonly meanScore: number | null;
}

export interface TrialReport {
  readonly problems: readonly Remark[];
  readonly warnings: readonly Remark[];
  readonly notes: readonly string[];
  readonly showings: readonly BotResult[];
}

/** Finds out what a pack does to a game. `spent` gives the share of the allowed time that has gone. */
export function tryPack(
  packed: Ruleset,
  builtIn: Ruleset,
  examine: (progress: Progress) => Examination,
  spent: () => number,
): TrialReport {
  const lateAt = (share: number) => () => spent() >= share;
  const sampleOf = (ruleset: Ruleset, name: string) => new Sample(ruleset, ruleset.advisor.botNamed(name));
  const [best, random] = [sampleOf(packed, 'best'), sampleOf(packed, 'random')];
  const samples = [best, sampleOf(builtIn, 'best'), random, sampleOf(builtIn, 'random')];

  while (best.won === 0 && best.games < GAMES && spent() < SHARES.firstWin)
    best.playOne(lateAt(SHARES.firstWin));
  const found = examine({ hasBeenWon: best.won > 0, isLate: lateAt(SHARES.examiner) });
  const search = (): SearchResult => {
    if (found.obstacle) return 'lost';
    if (found.isWinnable) return 'won';
    if (best.games === 0) best.playOne(lateAt(SHARES.firstGame));
    return best.won > 0 ? 'won' : retryUntilWon(packed, best.bot, lateAt(SHARES.retries));
  };
  const searched = search();
  playInTurn(samples, lateAt(found.obstacle ? SHARES.gamesInVain : SHARES.games));

  const winner = [best, random].find(({ won }) => won > 0);
  const outcome = winner ? 'won' : searched;
  const evidence = winner
    ? `${winner.bot.name} wins the seed ${winner.firstWin}`
    : 'no bot has won a game, but a search found a way';
  return {
    problems: outcome === 'lost' ? [whyUnwon(found)] : [],
    warnings: [
      ...(found.warnings ?? []),
      ...(outcome === 'undecided' ? [UNDECIDED] : []),
      ...(outcome === 'won' ? warningsAbout(best) : []),
    ],
    notes: [
      ...(outcome === 'won' ? [`It can be won: ${evidence}.`] : []),
      ...(found.notes ?? []),
      ...(samples.some(({ games }) => games < GAMES)
        ? [`There was no time for all ${GAMES} games of each bot.`]
        : []),
    ],
    showings: samples.map(({ ruleset, bot, games, won, unfinished, totalScore }) => ({
      bot: bot.name,
      content: ruleset === packed ? 'pack' : 'built-in',
      games,
      won,
      unfinished,
      meanScore: games > 0 ? totalScore / games : null,
    })),
  };
}

/** Whoever has played fewest goes next, so that all play the same seeds. */
function playInTurn(samples: readonly Sample[], isLate: () => boolean): void {
  while (!isLate()) {
    const next = samples.reduce((fewest, sample) => (sample.games < fewest.games ? sample : fewest));
    if (next.games === GAMES) return;
    next.playOne(isLate);
  }
}

function whyUnwon({ obstacle }: Examination): Remark {
  if (obstacle) return { ...obstacle, code: 'unwinnable', message: `It can't be won: ${obstacle.message}.` };
  const message =
    'No win was found in the time allowed, even by trying again after every loss. ' +
    "That search is not exact, but the game probably can't be won. Make it easier.";
  return { code: 'no-win-found', message };
}

function warningsAbout({ games, unfinished }: Sample): Remark[] {
  if (unfinished === 0) return [];
  const message =
    `In ${unfinished} of ${counted(games, 'game')}, the best bot was still playing after ${grouped(TURN_LIMIT)} turns. ` +
    'Either it gets stuck, or points can be gathered for ever.';
  return [{ code: 'unfinished', message }];
}
