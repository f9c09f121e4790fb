import type { GameDefinition } from '../engine/definition.js';
import { isSameVariant, titleWith, type Variant } from '../engine/variant.js';
import { unmistakable } from '../engine/words.js';
import { type Column, table } from '../text/table.js';
import type { ScoreEntry, Store } from './store.js';

export interface RankedScore extends ScoreEntry {
  readonly rank: number;
}

function isMarked({ marks }: ScoreEntry): boolean {
  return marks.length > 0;
}

/** Marked games are practice, and have a table of their own. `scores` come best first. */
function ranked(scores: readonly ScoreEntry[], marked: boolean): RankedScore[] {
  return scores
    .filter((score) => isMarked(score) === marked)
    .map((score, index) => ({ ...score, rank: index + 1 }));
}

/** To get home and not beat the rival is not called a win. */
export function resultWord({ result, raceWinner = 'you' }: ScoreEntry, won = 'won'): string {
  if (result === 'lost') return result;
  return raceWinner === 'you' ? won : 'home';
}

/** `isWide` leaves names and seeds whole, where a row may run past the screen's width. `won` is the word for a win. */
export function scoreColumns(
  scores: readonly ScoreEntry[],
  isWide: boolean,
  won = 'won',
): Column<ScoreEntry>[] {
  return [
    { title: 'Name', value: ({ name }) => name, widest: isWide ? undefined : 14 },
    { title: 'Score', value: ({ score }) => score },
    { title: 'Result', value: (score) => resultWord(score, won) },
    scores.some(({ rounds }) => rounds !== undefined)
      ? { title: 'Rounds', value: ({ rounds }) => rounds ?? '-' }
      : { title: 'Turns', value: ({ turns }) => turns },
    { title: 'Seed', value: ({ seed }) => unmistakable(seed), widest: isWide ? undefined : 12 },
    { title: 'Date', value: ({ date }) => date.slice(0, 10) },
  ];
}

export function scoreTable(scores: readonly RankedScore[], isWide: boolean, won?: string): string[] {
  const columns: Column<RankedScore>[] = [
    { title: '#', value: ({ rank }) => rank },
    ...scoreColumns(scores, isWide, won),
  ];
  if (scores.some(isMarked)) columns.push({ title: 'Marks', value: ({ marks }) => marks.join(', ') });
  return table(columns, scores);
}

/** The top of the table that a game ranks in, with that game itself, in at most `count` rows. */
export function around(
  gameId: string | undefined,
  scores: readonly ScoreEntry[],
  count: number,
): RankedScore[] {
  const own = scores.find((score) => score.gameId === gameId);
  const rivals = ranked(scores, own !== undefined && isMarked(own));
  const below = rivals.slice(count).filter((score) => score.gameId === gameId);
  return [...rivals.slice(0, count - below.length), ...below];
}

export interface TitledScores {
  readonly title: string;
  readonly entries: readonly ScoreEntry[];
}

/** A table for each pack and difficulty that has been played. A game with no scores at all still has its classic one. */
function tablesOf({ id, title, rules }: GameDefinition, scores: readonly ScoreEntry[]): TitledScores[] {
  const own = scores.filter((score) => score.mode === id && score.rules === rules);
  const variants = own
    .filter((score, index) => own.findIndex((other) => isSameVariant(score, other)) === index)
    .sort((a, b) => packOrder(a).localeCompare(packOrder(b)) || a.difficulty - b.difficulty);
  if (rules === 'classic' && !scores.some(({ mode }) => mode === id)) return [{ title, entries: [] }];
  return variants.map((variant) => ({
    // A pack that has been edited keeps its name, so only its id tells the tables apart.
    title: `${titleWith(title, variant)}${variant.pack?.name ? ` (${variant.pack.id})` : ''}`,
    entries: own.filter((score) => isSameVariant(score, variant)),
  }));
}

function packOrder({ pack }: Variant): string {
  return pack ? `${pack.name ?? ''} ${pack.id}` : '';
}

export function scoreTables(
  store: Store,
  games: readonly GameDefinition[],
): { tables: TitledScores[]; problems: string[] } {
  const read = [...new Set(games.map(({ id }) => id))].map((id) => store.scores(id));
  const scores = read.flatMap(({ entries }) => entries);
  return {
    tables: games.flatMap((game) => tablesOf(game, scores)),
    problems: read.flatMap(({ problems }) => problems),
  };
}

/** One table, best first. */
export interface Ranking {
  readonly title: string;
  readonly scores: readonly RankedScore[];
}

/** The main table and the one for practice, unless they are empty. */
export function rankingsOf({ title, entries }: TitledScores): Ranking[] {
  return [
    { title, scores: ranked(entries, false) },
    { title: `${title}, practice`, scores: ranked(entries, true) },
  ].filter(({ scores }) => scores.length > 0);
}
