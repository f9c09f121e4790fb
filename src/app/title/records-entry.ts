import type { Entries } from './lobby.js';

export const recordsEntry: Entries = ({ dialogs, store, games }) => ({
  id: 'records',
  hotkey: 'r',
  label: 'Records',
  detail: 'Feats, endings and the bestiary',
  open: async () => (await import('../records/menu.js')).browseRecords(dialogs, store, games),
});
