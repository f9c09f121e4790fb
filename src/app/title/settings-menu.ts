import { checkedName } from '../../engine/settings.js';
import { KEY_SETS, WALKING_KEYS, walkingKeysNamed } from '../walking-keys.js';
import type { TitleContext } from './context.js';
import { browse, type Entry } from './entry-menu.js';

export function settingsEntry(context: TitleContext): Entry {
  const menu = () => ({ title: 'Settings', rows: [nameEntry(context), ...keysEntries(context)] });
  return {
    id: 'settings',
    hotkey: 'n',
    label: 'Settings',
    detail: `Playing as ${context.request.name}`,
    open: () => browse(context.dialogs, menu),
  };
}

function nameEntry(context: TitleContext): Entry {
  return {
    id: 'name',
    hotkey: 'n',
    label: 'Name',
    detail: context.request.name,
    async open() {
      const name = checkedName((await context.dialogs.askText('Type your name')) || context.request.name);
      context.request = { ...context.request, name };
      context.store.playerName.remember(name);
      return undefined;
    },
  };
}

/** The one row, or none where lines are typed. */
function keysEntries({ dialogs, store }: TitleContext): Entry[] {
  const { keyboard } = dialogs;
  if (!keyboard) return [];
  const open = async () => {
    const rows = WALKING_KEYS.map((id) => ({ id, label: KEY_SETS[id].label, detail: KEY_SETS[id].summary }));
    const start = keyboard.walkingKeys;
    const keys = walkingKeysNamed(await dialogs.pick({ title: 'Choose the keys that walk', rows, start }));
    if (!keys) return undefined;
    keyboard.walkingKeys = keys;
    store.walkingKeys.remember(keys);
    return undefined;
  };
  const detail = `Walk with ${KEY_SETS[keyboard.walkingKeys].label}`;
  return [{ id: 'keys', hotkey: 'k', label: 'Keys', detail, open }];
}
