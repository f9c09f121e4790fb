import { type ScoreEntry, TOP_SCORES } from '../../app/store.js';

/**
 * The games that a main table shows, whose replays are kept. Each game's `scores` come best first.
 * A pack's are left out, since every edit of one starts another table.
 */
export function topGames(scores: readonly ScoreEntry[]): string[] {
  const ranks = new Map<string, number>();
  return scores.flatMap(({ gameId, mode, rules, difficulty, pack, marks }) => {
    if (pack || marks.length > 0) return [];
    const table = `${mode} ${rules} ${difficulty}`;
    const rank = (ranks.get(table) ?? 0) + 1;
    ranks.set(table, rank);
    return rank <= TOP_SCORES ? gameId : [];
  });
}
