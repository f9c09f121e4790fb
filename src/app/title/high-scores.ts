import { scoreLines, scoreTables } from '../score-table.js';
import type { Entries } from './lobby.js';

export const scoresEntry: Entries = ({ dialogs, store, games }) => ({
  id: 'scores',
  hotkey: 'h',
  label: 'High scores',
  async open() {
    const { tables } = scoreTables(store, [...games, ...store.ownGames()]);
    await dialogs.read('High scores', scoreLines(tables, false));
    return undefined;
  },
});
