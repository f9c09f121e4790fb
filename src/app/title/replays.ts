import { unmistakable } from '../../engine/words.js';
import { table } from '../../text/table.js';
import { widthOf } from '../../text/width.js';
import { readable } from '../store.js';
import type { Entries, Lobby } from './lobby.js';
import { titleIn } from './naming.js';
import { watchFrom } from './watching.js';

const GAME_COLUMNS = 22;

export const replaysEntry: Entries = (lobby) => ({
  id: 'replays',
  hotkey: 'e',
  label: 'Replays',
  detail: 'Watch your past games',
  async open() {
    const games = recordedGames(lobby);
    const [heading = '', ...labels] = table(
      [
        { title: 'Game', value: ({ title }) => title, widest: GAME_COLUMNS },
        { title: 'Result', value: ({ result }) => result },
        { title: 'Score', value: ({ score }) => score },
        { title: 'Seed', value: ({ seed }) => unmistakable(seed), widest: 12 },
        { title: 'Date', value: ({ date }) => date.slice(0, 10) },
      ],
      games,
    );
    const rows = games.map(({ title, path, marks }, index) => ({
      label: labels[index] ?? '',
      detail: [...(widthOf(title) > GAME_COLUMNS ? [title] : []), ...marks].join(', ') || undefined,
      replay: path,
    }));
    if (rows.length > 0) await watchFrom(lobby, { title: 'Replays', heading, rows });
    else await lobby.dialogs.read('Replays', ['No replays yet. Every game that you play here leaves one.']);
    return undefined;
  },
});

/** A replay's result is at its far end, so the game's score or save is asked instead. */
function recordedGames(lobby: Lobby) {
  const { store } = lobby;
  const scores = store.allScores();
  const saves = readable(store.slots());
  return store.replays().map((replay) => {
    const finished = scores.find(({ gameId }) => gameId === replay.gameId);
    const known = finished ?? saves.find(({ gameId }) => gameId === replay.gameId);
    const result = finished?.result ?? (known ? 'unfinished' : '-');
    const title = titleIn(lobby, known ?? replay);
    return { ...replay, title, result, score: known?.score ?? '-', marks: finished?.marks ?? [] };
  });
}
