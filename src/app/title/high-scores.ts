import { counted } from '../../engine/words.js';
import { table } from '../../text/table.js';
import { clipped } from '../../text/width.js';
import { type Ranking, rankingsOf, scoreColumns, scoreTables } from '../score-table.js';
import { TOP_SCORES } from '../store.js';
import type { Entries, Lobby } from './lobby.js';
import { watchFrom } from './watching.js';

export const scoresEntry: Entries = (lobby) => ({
  id: 'scores',
  hotkey: 'h',
  label: 'High scores',
  async open() {
    const { dialogs, store, games } = lobby;
    const rankings = scoreTables(store, [...games, ...store.ownGames()]).tables.flatMap(rankingsOf);
    const [first, second] = rankings;
    if (!first) await dialogs.read('High scores', ['No scores yet.']);
    else await (second ? pickAmong(lobby, rankings) : showTable(lobby, first));
    return undefined;
  },
});

async function pickAmong(lobby: Lobby, rankings: readonly Ranking[]): Promise<void> {
  const rows = rankings.map(({ title, scores: [best], scores: { length } }, index) => ({
    id: String(index),
    label: title,
    detail: best && `${best.score} by ${clipped(best.name, 14)}; ${counted(length, 'game')}`,
  }));
  for (let start: string | undefined; ; ) {
    start = await lobby.dialogs.pick({ title: 'High scores: choose a table', rows, start });
    const ranking = start === undefined ? undefined : rankings[Number(start)];
    if (!ranking) return;
    await showTable(lobby, ranking);
  }
}

/** The menu's own numbers are the ranks. */
function showTable(lobby: Lobby, { title, scores }: Ranking): Promise<void> {
  const shown = scores.slice(0, TOP_SCORES);
  const replays = lobby.store.replays();
  const [heading = '', ...labels] = table(scoreColumns(false), shown);
  const rows = shown.map(({ gameId, marks }, index) => {
    const replay = replays.find((each) => each.gameId === gameId)?.path;
    const notes = [...marks, ...(replay ? [] : ['no replay'])];
    return { label: labels[index] ?? '', detail: notes.join(', ') || undefined, replay };
  });
  return watchFrom(lobby, { title, heading, rows });
}
