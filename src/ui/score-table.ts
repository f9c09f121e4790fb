import type { Mark } from '../app/session.js';
import { type Column, table } from './text/table.js';

export interface Score {
  readonly gameId: string;
  readonly name: string;
  readonly score: number;
  readonly result: string;
  readonly turns: number;
  readonly seed: string;
  readonly date: string;
  readonly marks: readonly Mark[];
}

export interface RankedScore extends Score {
  readonly rank: number;
}

/** Marked games rank apart from the rest. `scores` come best first. */
export function ranked(scores: readonly Score[], marked: boolean): RankedScore[] {
  return scores
    .filter(({ marks }) => marks.length > 0 === marked)
    .map((score, index) => ({ ...score, rank: index + 1 }));
}

/** `roomy` leaves names and seeds whole, where a row may run past the screen's width. */
export function scoreTable(scores: readonly RankedScore[], roomy: boolean): string[] {
  const columns: Column<RankedScore>[] = [
    { title: '#', value: ({ rank }) => rank },
    { title: 'Name', value: ({ name }) => name, widest: roomy ? undefined : 14 },
    { title: 'Score', value: ({ score }) => score },
    { title: 'Result', value: ({ result }) => result },
    { title: 'Turns', value: ({ turns }) => turns },
    { title: 'Seed', value: ({ seed }) => seed, widest: roomy ? undefined : 12 },
    { title: 'Date', value: ({ date }) => date.slice(0, 10) },
  ];
  const marked = scores.some(({ marks }) => marks.length > 0);
  if (marked) columns.push({ title: 'Marks', value: ({ marks }) => marks.join(', ') });
  return table(columns, scores);
}

/** The top of the table that a game ranks in, with that game itself, in at most `count` rows. */
export function around(gameId: string | undefined, scores: readonly Score[], count: number): RankedScore[] {
  const own = scores.find((score) => score.gameId === gameId);
  const rivals = ranked(scores, (own?.marks.length ?? 0) > 0);
  const below = rivals.slice(count).filter((score) => score.gameId === gameId);
  return [...rivals.slice(0, count - below.length), ...below];
}
